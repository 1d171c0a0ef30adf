#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <thread>
#include <utility>

#include "ttt/stop.hpp"

namespace ttt::gui {

/// Runs one search at a time. A search's Stop holds for good once it is cancelled.
class SearchThread {
 public:
  SearchThread() = default;
  SearchThread(const SearchThread&) = delete;
  SearchThread& operator=(const SearchThread&) = delete;
  ~SearchThread() { cancel(); }

  /// Cancels the search before it.
  void start(std::function<void(const Stop&)> search) {
    cancel();
    isCancelled_ = std::make_shared<std::atomic<bool>>(false);
    thread_ = std::thread(std::move(search), Stop([flag = isCancelled_] { return flag->load(); }));
  }

  /// Returns once the search has ended.
  void cancel() {
    if (!thread_.joinable()) return;
    *isCancelled_ = true;
    thread_.join();
  }

 private:
  std::shared_ptr<std::atomic<bool>> isCancelled_;
  std::thread thread_;
};

}  // namespace ttt::gui
