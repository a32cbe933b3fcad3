//! UNO for the shell.

/// musl's own allocator asks the kernel for memory so often that it slows every move.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

fn main() -> std::process::ExitCode {
    uno_table::cli::main()
}
