#include "ttt/cli/command_line.hpp"

#include <boost/program_options.hpp>

namespace ttt::cli {
namespace {

namespace po = boost::program_options;

std::vector<po::option> parse(const Arguments& arguments, const Syntax& syntax) {
  po::options_description known;
  known.add_options()("help,h", "")("version", "");
  for (const std::string& name : syntax.switches) known.add_options()(name.c_str(), "");
  for (const std::string& name : syntax.optionsWithValue) {
    known.add_options()(name.c_str(), po::value<std::string>(), "");
  }
  const auto claimOperand = [&syntax](std::vector<std::string>& words) {
    std::vector<po::option> claimed;
    if (syntax.isOperand != nullptr && syntax.isOperand(words.front())) {
      claimed.emplace_back("", std::vector{words.front()}).original_tokens = {words.front()};
      words.erase(words.begin());
    }
    return claimed;
  };
  try {
    return po::command_line_parser(arguments)
        .options(known)
        .style(po::command_line_style::default_style & ~po::command_line_style::allow_guessing)
        .extra_style_parser(claimOperand)
        .run()
        .options;
  } catch (const po::error& error) {
    throw UsageError(error.what());
  }
}

}  // namespace

CommandLine::CommandLine(const Arguments& arguments, const Syntax& syntax) {
  for (const po::option& option : parse(arguments, syntax)) {
    const std::string text = option.value.empty() ? "" : option.value.front();
    if (option.string_key.empty()) {
      if (operands_.size() == syntax.mostOperands) {
        throw UsageError("unexpected argument " + inQuotes(text));
      }
      operands_.push_back(text);
    } else if (!option.value.empty() && (text.empty() || text.starts_with("--"))) {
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
