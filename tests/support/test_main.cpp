#define BOOST_TEST_MODULE ttt
#include <boost/test/unit_test.hpp>
