#pragma once

#include <functional>
#include <memory>
#include <string>
#include <type_traits>

namespace pith::gui {

// The message of an error, with its place and its hint.
std::string problemText(const std::exception& error);

// Does work on another thread, and hands the result to the window's. Work may hold only copies.
// Nothing is handed over once the loader is gone.
class Loader {
 public:
  using OnProblem = std::function<void(const std::string&)>;
  enum class Keeps : uint8_t { Latest, All };

  explicit Loader(OnProblem onProblem, Keeps keeps = Keeps::Latest);
  ~Loader();
  Loader(const Loader&) = delete;
  Loader& operator=(const Loader&) = delete;

  // `done` gets a shared pointer to what `work` returned.
  template <typename Work, typename Done>
  void load(Work work, Done done) {
    using Result = std::invoke_result_t<Work>;
    enqueue([work = std::move(work), done = std::move(done)]() -> Delivery {
      // To free a million rows would hold up the window too.
      const std::shared_ptr<const Result> result(
          new Result(work()), [](const Result* old) { later([old] { delete old; }); });
      return [result, done] { done(result); };
    });
  }
  // Drops what has been asked for.
  void cancel();
  bool isBusy() const;
  // Of all loaders.
  static bool isAnyBusy();

 private:
  using Delivery = std::function<void()>;
  struct State;

  void enqueue(std::function<Delivery()> work);
  static void startNext(const std::shared_ptr<State>& state);
  static void later(const std::function<void()>& work);

  std::shared_ptr<State> state_;
};

}  // namespace pith::gui
