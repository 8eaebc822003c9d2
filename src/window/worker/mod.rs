//! The thread that runs the worlds, so that a long step never freezes input.
//!
//! [`Order`]s go in; [`Bulletin`]s and [`News`] come out. Nothing else in the window knows that there is
//! a thread.

mod autosave;
mod bulletin;
mod desk;
mod editing;
mod errand;
mod files;
mod order;
mod playback;
mod reporter;

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex, MutexGuard, OnceLock, PoisonError,
        mpsc::{self, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

pub use bulletin::{Bulletin, Followed, News, Scene, Sight};
use desk::Desk;
pub use errand::Errand;
pub use order::{Brush, Order, Source};
pub use playback::Speed;

use crate::{
    lab::Run,
    sim::{Report, Stop},
};

/// Deep quadtrees recurse further than a default thread allows.
const STACK_BYTES: usize = 16 << 20;

/// How long the orders given just before quitting have to finish.
const GRACE: Duration = Duration::from_millis(500);

/// A handle on the thread. Its clones share it.
#[derive(Clone)]
pub struct Worker {
    orders: Sender<Order>,
    post: Arc<Post>,
    thread: Arc<Mutex<Option<JoinHandle<Option<Report>>>>>,
}

/// What the two threads share.
#[derive(Default)]
struct Post {
    /// The newest bulletin, until the window takes it.
    bulletin: Mutex<Option<Bulletin>>,
    news: Mutex<Vec<News>>,
    /// Wakes the window, which sleeps while nothing changes.
    wake: OnceLock<Box<dyn Fn() + Send + Sync>>,
    /// Asks a long advance to pause, because an order is waiting.
    interrupt: Stop,
    /// Asks the order in hand to give up.
    cancel: Stop,
}

impl Post {
    fn publish(&self, bulletin: Bulletin) {
        *lock(&self.bulletin) = Some(bulletin);
        self.wake.get().inspect(|wake| wake());
    }

    fn tell(&self, news: News) {
        lock(&self.news).push(news);
        self.wake.get().inspect(|wake| wake());
    }
}

/// No holder of these locks can leave their contents half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Worker {
    /// Starts on `run`, paused, and returns its first bulletin. Autosaves go to `folder`, if there is one.
    pub fn spawn(run: Run, folder: Option<PathBuf>) -> Result<(Self, Bulletin), String> {
        let (orders, inbox) = mpsc::channel();
        let post = Arc::new(Post::default());
        let mut desk = Desk::new(run, folder, post.clone());
        let bulletin = desk.bulletin();
        let builder = thread::Builder::new().name("simulation".to_owned()).stack_size(STACK_BYTES);
        let thread = builder
            .spawn(move || {
                super::system::give_way();
                desk.work(&inbox)
            })
            .map_err(|error| format!("the simulation can't start: {error}"))?;
        Ok((Self { orders, post, thread: Arc::new(Mutex::new(Some(thread))) }, bulletin))
    }

    /// Has `wake` called whenever there is something new. Only the first one given counts.
    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.post.wake.get_or_init(|| Box::new(wake));
    }

    pub fn send(&self, order: Order) {
        if matches!(order, Order::Halt) {
            self.post.cancel.request();
        }
        let urgent = !matches!(order, Order::Point(_));
        // The thread only ends after `Quit`, when no order matters any more.
        self.orders.send(order).ok();
        if urgent {
            self.post.interrupt.request();
        }
    }

    pub fn bulletin(&self) -> Option<Bulletin> {
        lock(&self.post.bulletin).take()
    }

    pub fn news(&self) -> Vec<News> {
        std::mem::take(&mut lock(&self.post.news))
    }

    /// Autosaves, ends the thread, and returns the closing report of a run that was played.
    pub fn finish(&self) -> Option<Report> {
        self.send(Order::Quit);
        let (thread, began) = (lock(&self.thread).take()?, Instant::now());
        while !thread.is_finished() {
            if began.elapsed() > GRACE {
                self.post.cancel.request();
            }
            thread::sleep(Duration::from_millis(5));
        }
        thread.join().ok().flatten()
    }
}
