#include "ttt/cli/command_line.hpp"

#include <boost/program_options.hpp>

namespace ttt::cli {
namespace {

namespace po = boost::program_options;

// `--OXXO--X` is a board, even with a slip in it. An option's name has letters that no board has.
bool isBoard(std::string_view word) {
  const auto isForeign = [](char letter) {
    return letter >= 'a' && letter <= 'z' && !holds("xobe", letter);
  };
  const std::string_view name = word.substr(0, word.find_first_of(",;/| \t="));
  return word.starts_with('-') && std::ranges::count_if(name, isForeign) < 2;
}

bool takesBoard(const Syntax& syntax, std::string_view word) {
  return std::ranges::any_of(syntax.options, [word](const Option& option) {
    return option.value == "BOARD" && word == "--" + option.name;
  });
}

std::vector<po::option> parse(const Arguments& arguments, const Syntax& syntax) {
  po::options_description known;
  known.add_options()("help,h", "")("version", "");
  for (const Option& option : syntax.options) {
    if (option.value.empty()) {
      known.add_options()(option.name.c_str(), "");
    } else {
      known.add_options()(option.name.c_str(), po::value<std::string>(), "");
    }
  }
  const auto claimBoard = [&syntax](std::vector<std::string>& words) {
    std::vector<po::option> claimed;
    if (words.size() > 1 && takesBoard(syntax, words[0]) && isBoard(words[1])) {
      claimed.emplace_back(words[0].substr(2), std::vector{words[1]});
      words.erase(words.begin(), words.begin() + 2);
    } else if (syntax.operandsAreBoards && words[0].size() > 2 && isBoard(words[0])) {
      claimed.emplace_back("", std::vector{words[0]}).original_tokens = {words[0]};
      words.erase(words.begin());
    }
    return claimed;
  };
  try {
    return po::command_line_parser(arguments)
        .options(known)
        .style(po::command_line_style::default_style & ~po::command_line_style::allow_guessing)
        .extra_style_parser(claimBoard)
        .run()
        .options;
  } catch (const po::error& error) {
    throw UsageError(error.what());
  }
}

}  // namespace

Options operator+(Options options, const Options& more) {
  options.insert(options.end(), more.begin(), more.end());
  return options;
}

std::string helpFor(const Options& options) {
  constexpr std::size_t kIndent = 26;
  std::string text;
  for (const Option& option : options + Options{{"help", "", "show this text; also -h"},
                                                {"version", "", "show the version"}}) {
    std::string start = "  --" + option.name + ' ' + option.value;
    start.resize(std::max(start.size() + 1, kIndent), ' ');
    text += wrapped(start + option.help, kIndent);
  }
  return text;
}

CommandLine::CommandLine(const Arguments& arguments, const Syntax& syntax) {
  for (const po::option& option : parse(arguments, syntax)) {
    const std::string text = option.value.empty() ? "" : option.value.front();
    const bool isOption =
        text.starts_with("--") && !(takesBoard(syntax, "--" + option.string_key) && isBoard(text));
    if (option.string_key.empty()) {
      if (operands_.size() == syntax.mostOperands) {
        throw UsageError("unexpected argument " + inQuotes(text));
      }
      operands_.push_back(text);
    } else if (!option.value.empty() && (text.empty() || isOption)) {
      throw UsageError("--" + option.string_key + " needs a value");
    } else if (!values_.emplace(option.string_key, text).second) {
      throw UsageError("--" + option.string_key + " is given twice");
    }
  }
}

std::optional<std::string> CommandLine::value(const std::string& option) const {
  const auto found = values_.find(option);
  return found == values_.end() ? std::nullopt : std::optional(found->second);
}

bool CommandLine::answerInquiry(std::string_view program, std::string_view help,
                                std::ostream& out) const {
  if (has("help")) {
    out << help;
  } else if (has("version")) {
    out << program << ' ' << version() << '\n';
  }
  return has("help") || has("version");
}

}  // namespace ttt::cli
