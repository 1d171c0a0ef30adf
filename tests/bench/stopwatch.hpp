#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

template <class Work>
double secondsFor(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double median(std::vector<double> samples) {
  std::ranges::sort(samples);
  return samples[samples.size() / 2];
}

template <class Work>
double medianSecondsFor(int runs, Work work) {
  std::vector<double> samples(runs);
  for (double& sample : samples) sample = secondsFor(work);
  return median(samples);
}
