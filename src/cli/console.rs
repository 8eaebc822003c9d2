//! Closing the console that Windows opens for a program that is started from Explorer.
//!
//! Biotope is a console program, since `cmd` and PowerShell don't wait for any other kind.
#![allow(unsafe_code, reason = "the standard library has no way to leave a console")]

use std::{
    io::{self, IsTerminal},
    ptr,
};

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};

/// A console that a shell shares is kept. It must be called before any thread starts.
pub fn close_if_unshared() {
    let mut process = 0;
    // SAFETY: it writes at most as many ids as it is told there is room for.
    if unsafe { GetConsoleProcessList(&raw mut process, 1) } != 1 {
        return;
    }
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    // SAFETY: no handle is used after it is closed. Nothing holds a standard handle yet, the standard library asks
    // for one at each use, and it takes a null one for a stream that is empty and drops what is written.
    unsafe {
        for (stream, _) in streams.into_iter().filter(|&(_, is_console)| is_console) {
            SetStdHandle(stream, ptr::null_mut());
        }
        FreeConsole();
    }
}
