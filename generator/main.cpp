#include <iostream>
#include <stdexcept>

#include "book/book.hpp"
#include "options.hpp"
#include "output_file.hpp"
#include "solve/statistics.hpp"
#include "ttt/cli/program.hpp"
#include "ttt/cli/system.hpp"

namespace ttt::gen {
namespace {

// One line on a terminal, rewritten at each step and wiped at the end.
class ProgressLine {
 public:
  explicit ProgressLine(const Rules& rules)
      : shown_(rules.cells() > kMostCellsOfAQuickRun &&
               os::File::standard(os::Stream::Errors).isTerminal()) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { show(""); }

  void show(const std::string& text) const {
    if (shown_) std::cerr << '\r' + std::string(kWidth, ' ') + '\r' + text;
  }

  Progress steps() const {
    return [this](std::string_view job, int step, int steps) {
      show(std::string(job) + ": ply " + std::to_string(step) + " of " + std::to_string(steps));
    };
  }

 private:
  static constexpr int kMostCellsOfAQuickRun = 12;
  static constexpr std::size_t kWidth = 32;
  bool shown_;
};

void deliver(const Content& content, const Options& options, const ProgressLine& progress,
             std::ostream& out) {
  if (options.action == Action::Write) {
    progress.show("writing");
    updateFile(options.path, content);
  } else if (options.action != Action::Check) {
    progress.show("");
    content(out);
  } else if (!fileHolds(options.path, content)) {
    throw std::runtime_error(options.path +
                             " is not what these options would write; refresh it with --output");
  }
}

void writeTable(const Options& options, const ProgressLine& progress, std::ostream& out) {
  const Solution solution(options.rules, progress.steps());
  if (options.action == Action::Statistics) {
    const Statistics statistics = gatherStatistics(solution, progress.steps());
    return writeStatistics(options.rules, statistics, out);
  }
  checkSize(*options.format, options.layout, solution);
  const Table table = layOut(solution, options.layout, progress.steps());
  const Content content = [&](std::ostream& to) { emit(*options.format, table, options.name, to); };
  deliver(content, options, progress, out);
}

void writeBook(const Options& options, const ProgressLine& progress, std::ostream& out) {
  const Book book = proveBook([&progress](std::uint64_t nodes) {
    progress.show("proving: " + std::to_string(nodes / 1'000'000) + " million nodes");
  });
  const Content content = [&](std::ostream& to) {
    if (options.action == Action::Statistics) return writeStatistics(book, to);
    options.format->name == "csv" ? writeCsv(book, to) : writeCpp(book, options.name, to);
  };
  deliver(content, options, progress, out);
}

void run(const Options& options, std::ostream& out) {
  for (const std::string& note : options.notes) std::cerr << "ttt-gen: note: " << note << '\n';
  const ProgressLine progress(options.rules);
  options.asksForBook() ? writeBook(options, progress, out) : writeTable(options, progress, out);
}

}  // namespace
}  // namespace ttt::gen

int main(int argc, char** argv) {
  using namespace ttt;
  return cli::runProgram("ttt-gen", argc, argv, [](const auto& arguments, std::ostream& out) {
    if (const auto options = gen::readOptions(arguments, out)) gen::run(*options, out);
    return cli::kSuccess;
  });
}
