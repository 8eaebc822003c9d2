//! HashLife by itself.
