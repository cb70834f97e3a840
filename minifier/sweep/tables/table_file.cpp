#include "minifier/sweep/tables/table_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "core/support/encoding.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::minifier {
namespace {

bool isUtf8(const std::string& text) { return recoded(text, "UTF-8", "UTF-16LE").isWhole; }

}  // namespace

TableFile::TableFile(std::string_view bytes, std::string path)
    : path_(std::move(path)), utf16Form_(utf16FormOf(bytes)), text_(bytes) {
  if (utf16Form_) {
    const Recoded decoded = recoded(text_, utf16Form_, "UTF-8");
    if (!decoded.isWhole)
      throw InputError({path_}, "this is no valid UTF-16").withHint("save it as UTF-8");
    text_ = decoded.text;
  }
  holdsOnlyAscii_ = !isUtf8(text_);
  table_ = parseTable(text_, path_).value_or(Table());
  const size_t end = text_.find_first_of("\r\n");
  lineEnd_ = end == std::string::npos             ? "\n"
             : text_.compare(end, 2, "\r\n") == 0 ? "\r\n"
                                                  : text_.substr(end, 1);
}

bool TableFile::hasCell(const Table::Row& row, size_t column) const {
  return std::ranges::count(table_.headers[row.header], column) != 0;
}

std::string TableFile::cellText(const std::string& value, bool isQuoted) const {
  const bool isAscii = std::ranges::none_of(value, [](unsigned char c) { return c > 0x7f; });
  if (!isAscii && (holdsOnlyAscii_ || (utf16Form_ && !isUtf8(value))))
    throw InputError({path_}, "the file's encoding cannot hold " + pythonString(value))
        .withHint("save it as UTF-8; nothing was changed");
  const std::string text = csvCell(value, table_.separator);
  return isQuoted && !text.starts_with('"') ? '"' + text + '"' : text;
}

void TableFile::change(const Table::Row& row, const std::map<size_t, std::string>& cells) {
  const std::vector<size_t>& header = table_.headers[row.header];
  std::vector<std::string> written = writtenCells(
      std::string_view(text_).substr(row.start, row.end - row.start), table_.separator);
  for (const auto& [column, value] : cells) {
    const size_t place = std::ranges::find(header, column) - header.begin();
    CHECK(place < header.size());
    written.resize(std::max(written.size(), place + 1));
    std::string& cell = written[place];
    const std::string_view old = trim(cell);
    cell.replace(old.empty() ? cell.size() : cell.find(old), old.size(),
                 cellText(value, old.starts_with('"')));
  }
  changes_[row.start] = {row.end, join(written, {&table_.separator, 1})};
}

void TableFile::append(const std::map<size_t, std::string>& cells) {
  appended_ += join(table_.headers.back(), {&table_.separator, 1}, [&](size_t column) {
    return cells.contains(column) ? cellText(cells.at(column), false) : "";
  });
  appended_ += lineEnd_;
}

std::string TableFile::bytes() const {
  std::string text;
  size_t copied = 0;
  for (const auto& [start, change] : changes_) {
    text.append(text_, copied, start - copied).append(change.second);
    copied = change.first;
  }
  text.append(text_, copied);
  if (!appended_.empty() && !text.ends_with('\n') && !text.ends_with('\r')) text += lineEnd_;
  text += appended_;
  if (!utf16Form_) return text;
  const Recoded encoded = recoded(text, "UTF-8", utf16Form_);
  CHECK(encoded.isWhole);
  return encoded.text;
}

UpdateLock::UpdateLock(const std::string& path) {
  if (path == "-" || (pathExists(path) && !isRegularFile(path)))
    throw InputError({path}, "this is no regular file").withHint("name a CSV file");
  makeFolders(parentFolder(path));
  // An update replaces the file, so a lock that was waited for may be on the old one.
  for (struct stat locked{}, named{};; close(file_)) {
    file_ = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file_ < 0 || flock(file_, LOCK_EX) != 0 || fstat(file_, &locked) != 0) {
      const std::string reason = std::strerror(errno);
      if (file_ >= 0) close(file_);
      throw InputError({path},
                       fmt::format("cannot {} the file: {}", file_ < 0 ? "write" : "lock", reason))
          .withHint("name a file that you can write to and lock");
    }
    if (stat(path.c_str(), &named) == 0 && named.st_ino == locked.st_ino) return;
  }
}

UpdateLock::~UpdateLock() { close(file_); }

}  // namespace pith::minifier
