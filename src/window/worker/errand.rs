//! Work on the side, such as a sweep or the system's file dialog, that neither window nor world waits for.

use std::{
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
};

use bevy_egui::egui::Context;

use super::lock;
use crate::sim::Stop;

/// A thread that delivers results. Dropping it asks the work to stop.
pub struct Errand<T> {
    delivered: Arc<Mutex<Vec<T>>>,
    stop: Stop,
    /// `None` if the system had no thread to give, and the errand is over before it began.
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Errand<T> {
    /// `work` is given its stop flag, and a function that delivers a result and wakes the window.
    pub fn spawn(window: &Context, work: impl FnOnce(&Stop, &dyn Fn(T)) + Send + 'static) -> Self {
        let (delivered, stop, window) = (Arc::new(Mutex::new(Vec::new())), Stop::default(), window.clone());
        let (outbox, flag) = (delivered.clone(), stop.clone());
        let deliver = move |result: T| {
            lock(&outbox).push(result);
            window.request_repaint();
        };
        Self { delivered, stop, thread: thread::Builder::new().spawn(move || work(&flag, &deliver)).ok() }
    }

    /// What has been delivered since the last call, and whether that is the last of it.
    pub fn collect(&self) -> (Vec<T>, bool) {
        let is_over = self.thread.as_ref().is_none_or(JoinHandle::is_finished);
        (std::mem::take(&mut lock(&self.delivered)), is_over)
    }
}

impl<T> Drop for Errand<T> {
    fn drop(&mut self) {
        self.stop.request();
    }
}
