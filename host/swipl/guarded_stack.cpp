#include "swipl/guarded_stack.hpp"

#include "swipl/session.hpp"

#include <mutex>
#include <new>
#include <sys/mman.h>
#include <unistd.h>

namespace cluegrid::swipl {
namespace {

using model::megabyte;

// From the bottom: the stack for the signal handler, the floor, the reserve, the tripwire.
constexpr std::size_t band = megabyte;
constexpr std::size_t floor_offset = band;
constexpr std::size_t tripwire_offset = 16 * megabyte;

thread_local GuardedStack* this_threads_stack = nullptr;
struct sigaction earlier_handler{};

std::byte* reserve_memory() {
    void* memory = mmap(nullptr, GuardedStack::size, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    if (memory == MAP_FAILED) {
        throw std::bad_alloc();
    }
    return static_cast<std::byte*>(memory);
}

void pass_on(int signal, siginfo_t* fault, void* context) {
    if ((earlier_handler.sa_flags & SA_SIGINFO) != 0) {
        earlier_handler.sa_sigaction(signal, fault, context);
    } else if (earlier_handler.sa_handler != SIG_DFL && earlier_handler.sa_handler != SIG_IGN) {
        earlier_handler.sa_handler(signal);
    } else {
        sigaction(signal, &earlier_handler, nullptr);
        static_cast<void>(raise(signal));
    }
}

} // namespace

GuardedStack::GuardedStack() : base_(reserve_memory()) {
    mprotect(base_ + floor_offset, band, PROT_NONE);
    mprotect(base_ + tripwire_offset, band, PROT_NONE);
}

GuardedStack::~GuardedStack() { munmap(base_, size); }

void GuardedStack::guard_this_thread() {
    static std::once_flag installed;
    std::call_once(installed, [] {
        struct sigaction handler{};
        handler.sa_sigaction = on_fault;
        handler.sa_flags = SA_SIGINFO | SA_ONSTACK;
        sigaction(SIGSEGV, &handler, &earlier_handler);
    });
    stack_t for_signals{};
    for_signals.ss_sp = base_;
    for_signals.ss_size = band;
    sigaltstack(&for_signals, nullptr);
    this_threads_stack = this;
}

void GuardedStack::rearm() {
    if (tripped_ != 0) {
        tripped_ = 0;
        mprotect(base_ + tripwire_offset, band, PROT_NONE);
        madvise(base_, size - (4 * megabyte), MADV_DONTNEED); // the top is in use
    }
}

void GuardedStack::on_fault(int signal, siginfo_t* fault, void* context) {
    GuardedStack* stack = this_threads_stack;
    const auto hit = [&](std::size_t offset) {
        const auto* address = static_cast<const std::byte*>(fault->si_addr);
        return stack != nullptr && address >= stack->base_ + offset && address < stack->base_ + offset + band;
    };
    if (hit(tripwire_offset)) {
        stack->tripped_ = 1;
        mprotect(stack->base_ + tripwire_offset, band, PROT_READ | PROT_WRITE);
        Session::stop_current(Stop::c_stack);
    } else if (hit(floor_offset)) {
        while (true) {
            pause();
        }
    } else {
        pass_on(signal, fault, context);
    }
}

} // namespace cluegrid::swipl
