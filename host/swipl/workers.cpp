#include "swipl/workers.hpp"

#include "swipl/guarded_stack.hpp"

#include <clocale>
#include <condition_variable>
#include <csignal>
#include <deque>
#include <memory>
#include <mutex>
#include <pthread.h>
#include <system_error>

namespace cluegrid::swipl {
namespace {

class Pool {
public:
    void post(std::function<void()> job) {
        {
            const std::scoped_lock lock(mutex_);
            if (jobs_.size() >= workers_ - busy_) {
                start_worker();
            }
            jobs_.push_back(std::move(job));
        }
        work_.notify_one();
    }

    /// A child forked while Prolog runs may inherit a held lock, so let brief clean-up jobs finish.
    void settle() {
        std::unique_lock lock(mutex_);
        quiet_.wait_for(lock, std::chrono::milliseconds(200), [&] { return busy_ == 0 && jobs_.empty(); });
    }

private:
    struct Start {
        Pool* pool = nullptr;
        GuardedStack stack;
    };

    void start_worker() {
        auto start = std::make_unique<Start>();
        start->pool = this;
        pthread_attr_t attributes;
        pthread_attr_init(&attributes);
        pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
        pthread_attr_setstack(&attributes, start->stack.base(), GuardedStack::size);
        pthread_t thread{};
        const int error = pthread_create(&thread, &attributes, &Pool::run, start.get());
        pthread_attr_destroy(&attributes);
        if (error != 0) {
            throw std::system_error(error, std::generic_category(), "can't start a thread for Prolog");
        }
        started_.push_back(std::move(start));
        ++workers_;
    }

    static void* run(void* argument) {
        sigset_t for_the_host;
        sigemptyset(&for_the_host);
        sigaddset(&for_the_host, SIGINT);
        pthread_sigmask(SIG_BLOCK, &for_the_host, nullptr);
        uselocale(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)); // for file names, whatever the user's locale
        auto& start = *static_cast<Start*>(argument);
        start.stack.guard_this_thread();
        while (true) {
            start.pool->run_one_job();
            start.stack.rearm();
        }
    }

    void run_one_job() {
        std::unique_lock lock(mutex_);
        work_.wait(lock, [&] { return !jobs_.empty(); });
        auto job = std::move(jobs_.front());
        jobs_.pop_front();
        ++busy_;
        lock.unlock();
        job();
        job = nullptr; // what it captured may post again as it is destroyed
        lock.lock();
        --busy_;
        quiet_.notify_all();
    }

    std::mutex mutex_;
    std::condition_variable work_;
    std::condition_variable quiet_;
    std::deque<std::function<void()>> jobs_;
    std::vector<std::unique_ptr<Start>> started_;
    std::size_t workers_ = 0;
    std::size_t busy_ = 0;
};

/// Never destroyed: workers may still be running as the process exits. A forked child has none of its
/// parent's threads, so it starts afresh.
Pool*& pool() {
    static Pool* current = [] {
        pthread_atfork([] { pool()->settle(); }, nullptr, [] { pool() = new Pool; });
        return new Pool;
    }();
    return current;
}

} // namespace

void post_to_worker(std::function<void()> job) { pool()->post(std::move(job)); }

} // namespace cluegrid::swipl
