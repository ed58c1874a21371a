// A thread for work that would stall the loop. It yields to the loop when they share a core.
#pragma once

#include <sys/resource.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <cstddef>
#include <utility>

#include "core/limits.hpp"

namespace ladders {

class Worker {
public:
  explicit Worker(boost::asio::io_context& loop) : loop_(loop) {
    // On Linux this is the priority of the calling thread alone.
    boost::asio::post(thread_, [] { ::setpriority(PRIO_PROCESS, 0, 15); });
  }

  // Runs `job` on the thread, then `done` with its result on the loop.
  template <class Job, class Done>
  void post(Job job, Done done) {
    ++waiting_;
    boost::asio::post(thread_, [this, job = std::move(job), done = std::move(done)]() mutable {
      boost::asio::post(loop_, [this, result = job(), done = std::move(done)]() mutable {
        --waiting_;
        done(std::move(result));
      });
    });
  }

  // The same, unless too many are waiting.
  template <class Job, class Done>
  bool try_post(Job job, Done done) {
    if (waiting_ >= limits::waiting_jobs) return false;
    post(std::move(job), std::move(done));
    return true;
  }

private:
  boost::asio::io_context& loop_;
  // The jobs whose results have yet to reach the loop.
  std::size_t waiting_ = 0;
  boost::asio::thread_pool thread_{1};
};

}  // namespace ladders
