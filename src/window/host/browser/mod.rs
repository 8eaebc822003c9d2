//! The game in a browser, where the page's timers pump the runner between frames. `web/page` is the other half.

mod app;
mod fonts;
mod keyboard;
mod page;
mod platform;
mod probes;
mod pump;
