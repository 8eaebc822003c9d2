mod attempts;
mod built_in;
mod reading;
