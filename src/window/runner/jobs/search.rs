//! Searching soups on all cores, and reporting the census as it grows.

use std::{sync::Arc, time::Duration};

use web_time::Instant;

use super::job::Job;
use crate::{
    lab::Error,
    models::life::search::{SoupSearch, Soups},
    window::runner::{JobKind, Notification, Session},
};

const REPORT_INTERVAL: Duration = Duration::from_millis(700);

pub struct SearchJob {
    search: SoupSearch,
    next_report: Instant,
}

impl SearchJob {
    pub fn new(soups: Soups, total: u64) -> Self {
        Self { search: SoupSearch::new(soups, total, 0, 1), next_report: Instant::now() }
    }
}

impl Job for SearchJob {
    fn kind(&self) -> JobKind {
        JobKind::Search
    }

    fn work(&mut self, session: &mut Session, deadline: Instant) -> Result<bool, Error> {
        if !self.search.try_rule().map_err(Error::refused)? {
            return Ok(false);
        }
        session.platform.on_every_core(&|| self.search.work(|| Instant::now() < deadline));
        let is_done = self.search.begun() == self.search.length;
        if is_done || Instant::now() >= self.next_report {
            let census = Arc::new(self.search.census());
            session.notify(Notification::Searched(self.search.soups.clone(), census));
            self.next_report = Instant::now() + REPORT_INTERVAL;
        }
        Ok(is_done)
    }
}
