#pragma once

#include "element.hpp"
#include "ttt/match/picture.hpp"

namespace ttt::web {

/// Wipes a canvas, which then takes all that is painted. `size` is in the pictures' own units.
void startCanvas(const Element& canvas, const match::Point& size);
void paint(const match::Picture& picture);

/// The nearest whole number, as text.
std::string rounded(double number);

}  // namespace ttt::web
