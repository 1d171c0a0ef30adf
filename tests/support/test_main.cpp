#define BOOST_TEST_MODULE ttt
#include <boost/test/unit_test.hpp>
#include <iostream>

namespace {

// CTest calls a suite skipped if it sees these words, even where another of its cases has failed.
class SkipReport : public boost::unit_test::global_configuration {
  void test_unit_start(const boost::unit_test::test_unit& unit) override {
    hasRunACase_ = hasRunACase_ || unit.p_type == boost::unit_test::TUT_CASE;
  }

  void test_finish() override {
    if (!hasRunACase_) std::cout << "Every case was skipped\n";
  }

  bool hasRunACase_ = false;
};

SkipReport skipReport;

}  // namespace
