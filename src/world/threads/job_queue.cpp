#include "world/threads/job_queue.hpp"

#include <string_view>

namespace plinth::detail {

std::size_t& JobQueue::this_lane() {
  thread_local std::size_t lane = 0;
  return lane;
}

JPH::JobHandle JobQueue::CreateJob(const char* name, JPH::ColorArg color, const JobFunction& function,
                                   JPH::uint32 dependencies) {
  Storage* place = nullptr;
  {
    const std::scoped_lock guard(lock_);
    if (free_.empty()) {
      constexpr int batch = 96;
      free_.reserve(storage_.size() + batch);
      ready_.reserve(2 * free_.capacity());
      for (int i = 0; i < batch; ++i) free_.push_back(&storage_.emplace_back());
    }
    place = free_.back();
    free_.pop_back();
  }
  place->solves = std::string_view(name) == "SolveVelocityConstraints";
  Job* job = ::new (place->bytes.data()) Job(name, color, this, function, dependencies);
  JobHandle handle(job);
  if (dependencies == 0) QueueJob(job);
  return handle;
}

void JobQueue::FreeJob(Job* job) {
  job->~Job();
  const std::scoped_lock guard(lock_);
  free_.push_back(reinterpret_cast<Storage*>(job));
}

void JobQueue::QueueJobs(Job** jobs, JPH::uint count) {
  const std::scoped_lock guard(lock_);
  for (Job* job : std::span(jobs, count)) {
    job->AddRef();
    ready_.push_back(job);
  }
  waiting_.store(ready_.size() - next_ready_, std::memory_order_relaxed);
}

bool JobQueue::run_one() {
  if (waiting_.load(std::memory_order_relaxed) == 0) return false;
  Job* job = nullptr;
  {
    const std::scoped_lock guard(lock_);
    if (ready_.empty()) return false;
    job = ready_[next_ready_++];
    if (next_ready_ == ready_.size()) {
      ready_.clear();
      next_ready_ = 0;
    }
    waiting_.store(ready_.size() - next_ready_, std::memory_order_relaxed);
  }
  if (reinterpret_cast<Storage*>(job)->solves) await_solving();
  job->Execute();
  job->Release();
  return true;
}

void JobQueue::await_solving() {
  const int arrival = solvers_++;
  if (arrival % lanes_ == 0) {
    before_solving_(static_cast<std::size_t>(lanes_));
    ++passes_prepared_;
  }
  for (Backoff backoff; passes_prepared_ <= arrival / lanes_;) backoff.wait();
}

void JobQueue::WaitForJobs(Barrier* /*barrier*/) {
  work_until([&] { return barrier_.open == 0; });
}

void JobQueue::Countdown::AddJob(const JobHandle& job) {
  ++open;
  if (!job.GetPtr()->SetBarrier(this)) --open;
}

void JobQueue::Countdown::AddJobs(const JobHandle* jobs, JPH::uint count) {
  for (const JobHandle& job : std::span(jobs, count)) AddJob(job);
}

}  // namespace plinth::detail
