//! Work on the side, such as a sweep or the system's file dialog, that neither window nor world waits for.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Mutex,
        mpsc::{self, Receiver, TryRecvError},
    },
    thread,
};

use bevy_egui::egui::Context;

use crate::{sim::Stop, window::system};

/// A thread that delivers results. Dropping it asks the work to stop.
pub struct Errand<T> {
    /// In a mutex only so that Bevy may hold it.
    delivered: Mutex<Receiver<T>>,
    stop: Stop,
}

impl<T: Send + 'static> Errand<T> {
    /// `work` is given its stop flag, and a function that delivers a result and wakes the window.
    pub fn spawn(window: &Context, work: impl FnOnce(&Stop, &dyn Fn(T)) + Send + 'static) -> Self {
        let ((outbox, delivered), stop, window) = (mpsc::channel(), Stop::default(), window.clone());
        let flag = stop.clone();
        let errand = move || {
            system::give_way();
            let deliver = |result: T| {
                outbox.send(result).ok();
                window.request_repaint();
            };
            // However the work ends, the window is woken to find it over.
            catch_unwind(AssertUnwindSafe(|| work(&flag, &deliver))).ok();
            drop(outbox);
            window.request_repaint();
        };
        // If the system has no thread to give, the errand is over before it began.
        thread::Builder::new().spawn(errand).ok();
        Self { delivered: delivered.into(), stop }
    }

    /// What has been delivered since the last call, and whether that is the last of it.
    pub fn collect(&self) -> (Vec<T>, bool) {
        let (delivered, mut results) = (super::lock(&self.delivered), Vec::new());
        loop {
            match delivered.try_recv() {
                Ok(result) => results.push(result),
                Err(reason) => return (results, reason == TryRecvError::Disconnected),
            }
        }
    }
}

impl<T> Drop for Errand<T> {
    fn drop(&mut self) {
        self.stop.request();
    }
}
