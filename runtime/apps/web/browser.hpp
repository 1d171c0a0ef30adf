#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

// All that the page's JavaScript does for the C++. A function takes either texts or numbers, which
// is how page/core.js knows what to convert.
namespace ttt::web::browser {

/// A text from JavaScript, which has put it in memory from malloc.
using Gift = char*;

inline std::string taken(Gift gift) {
  std::string text = gift;
  std::free(gift);
  return text;
}

extern "C" {

// page/elements.js

bool exists(const char* selector);
void setText(const char* selector, const char* text);
/// An empty value removes the attribute.
void setAttribute(const char* selector, const char* name, const char* value);
void setValue(const char* selector, const char* value);
void setLength(const char* selector, const char* children);
void focusOn(const char* selector);
void openFocusedList();
void announce(const char* news);

// page/pens.js

void clearCanvas(const char* selector, const char* width, const char* height);
void drawText(const char* text, const char* x, const char* y, const char* font, const char* align);
void useInk(std::uint32_t rgb, double opacity);
void startPath();
void lineTo(double x, double y);
void cornerTo(double x, double y, double nextX, double nextY, double radius);
void addEllipse(double x, double y, double radiusAcross, double radiusDown);
void fillPath();
void strokePath(double width, double dash, double gap, bool hasRoundEnds);
void shadeBall(double x, double y, double radius);

// page/storage.js

Gift readStore();
bool writeStore(const char* text);
/// Gives the key that now holds it, or nothing if that failed.
Gift setStoreAside();

// page/main.js

void paintSoon();
void writeAddress(const char* link);
void shareLink(const char* link);
void ask(const char* question, const char* pause);

// page/searcher.js

void isStillSearching();
void giveAnswer(const char* answer);
}

}  // namespace ttt::web::browser
