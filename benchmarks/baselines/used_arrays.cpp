// The used-arrays method in C++. Reads boards, one a line, and prints nanoseconds for each call.
#include <array>
#include <chrono>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

using Board = std::array<unsigned char, 81>;

static bool valid(const Board& board) {
  bool in_row[9][9] = {}, in_column[9][9] = {}, in_box[9][9] = {};
  for (int row = 0; row < 9; row++) {
    for (int column = 0; column < 9; column++) {
      int d = board[9 * row + column] - 1;
      if (d < 0) continue;
      int box = row / 3 * 3 + column / 3;
      if (in_row[row][d] || in_column[column][d] || in_box[box][d]) return false;
      in_row[row][d] = in_column[column][d] = in_box[box][d] = true;
    }
  }
  return true;
}

int main() {
  std::vector<Board> boards;
  for (std::string line; std::getline(std::cin, line);) {
    Board& board = boards.emplace_back();
    for (int i = 0; i < 81; i++) board[i] = line.at(i) == '.' ? 0 : line[i] - '0';
  }
  using Clock = std::chrono::steady_clock;
  long calls = 0, passed = 0;
  auto start = Clock::now();
  while (Clock::now() - start < std::chrono::milliseconds(500)) {
    for (const Board& board : boards) passed += valid(board);
    calls += boards.size();
  }
  std::printf("%.1f\n", std::chrono::duration<double, std::nano>(Clock::now() - start).count() / calls);
  return passed == calls ? 0 : 1;
}
