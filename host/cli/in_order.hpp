#pragma once

#include <condition_variable>
#include <functional>
#include <future>
#include <map>
#include <mutex>
#include <thread>

namespace cluegrid::cli {

/// Runs `work(0)` to `work(count - 1)` on some threads, and gives the results to `take` in order on this one, until it
/// returns false. `waiting` is called now and then. Work runs only a little ahead, so memory stays flat.
template <class Result>
void in_order(std::size_t count, std::size_t threads, const std::function<Result(std::size_t)>& work,
              const std::function<bool(Result)>& take, const std::function<void()>& waiting) {
    const std::size_t most_ahead = 256 * threads;
    std::mutex mutex;
    std::condition_variable_any changed;
    std::map<std::size_t, std::future<Result>> started;
    std::size_t next = 0;
    const auto serve = [&](const std::stop_token& stop) {
        std::unique_lock lock(mutex);
        while (changed.wait(lock, stop, [&] { return started.size() < most_ahead; }) && !stop.stop_requested() &&
               next < count) {
            std::packaged_task<Result()> task([&work, position = next] { return work(position); });
            started.emplace(next++, task.get_future());
            changed.notify_all();
            lock.unlock();
            task();
            lock.lock();
        }
    };
    std::vector<std::jthread> pool;
    while (pool.size() < std::min(threads, count)) {
        pool.emplace_back(serve);
    }
    for (std::size_t position = 0; position < count; ++position) {
        std::unique_lock lock(mutex);
        changed.wait(lock, [&] { return started.contains(position); });
        std::future<Result> result = std::move(started.extract(position).mapped());
        changed.notify_all();
        lock.unlock();
        while (result.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
            waiting();
        }
        if (!take(result.get())) {
            return;
        }
    }
}

} // namespace cluegrid::cli
