// Follows a learner's Rust program whose stack has overflowed, since Rust's own report names no
// function. The runtime leaves SIGSEGV to a handler that was there before it started.
mod puri_stack_trace {
    const SIGSEGV: i32 = 11;
    const SA_ONSTACK: i32 = 0x0800_0000;
    const STACK_BYTES: usize = 1 << 20;

    // Linux's stack_t and struct sigaction.
    #[repr(C)]
    struct Stack(*mut u8, i32, usize);
    #[repr(C)]
    struct Action(extern "C" fn(i32), [u64; 16], i32, usize);

    extern "C" {
        fn sigaltstack(new: &Stack, old: usize) -> i32;
        fn sigaction(signal: i32, new: &Action, old: usize) -> i32;
    }

    extern "C" fn report(_: i32) {
        let trace = std::backtrace::Backtrace::force_capture().to_string();
        eprintln!("main has overflowed its stack\n{trace:.8000}");
        std::process::abort();
    }

    extern "C" fn install() {
        let room = vec![0u8; STACK_BYTES].leak();
        unsafe {
            sigaltstack(&Stack(room.as_mut_ptr(), 0, STACK_BYTES), 0);
            sigaction(SIGSEGV, &Action(report, [0; 16], SA_ONSTACK, 0), 0);
        }
    }

    #[used]
    #[link_section = ".init_array"]
    static BEFORE_MAIN: extern "C" fn() = install;
}
