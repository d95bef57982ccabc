#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

namespace plinth::detail {

/// An array whose copies share the pages that neither has written, so that a snapshot costs what changed.
/// Entries that were never written read as `T{}`.
template <class T>
class SharedTable {
 public:
  const T& operator[](std::size_t index) const {
    const Page* page = page_at(index / page_size);
    return page != nullptr ? (*page)[index % page_size] : blank;
  }

  /// The reference lasts until this table is next copied.
  T& edit(std::size_t index) {
    const std::size_t page = index / page_size;
    if (page / book_size >= books_.size()) books_.resize(page / book_size + 1);
    return own(own(books_[page / book_size])[page % book_size])[index % page_size];
  }

  /// Calls `visit(index)`, ascending, for every entry that the two tables do not share.
  template <class Visit>
  void for_each_unshared(const SharedTable& other, Visit visit) const {
    for (std::size_t book = 0; book < std::max(books_.size(), other.books_.size()); ++book) {
      if (book_at(book) == other.book_at(book)) continue;
      for (std::size_t page = book * book_size; page < (book + 1) * book_size; ++page) {
        if (page_at(page) == other.page_at(page)) continue;
        for (std::size_t i = 0; i < page_size; ++i) visit(page * page_size + i);
      }
    }
  }

  [[nodiscard]] std::size_t memory_beyond(const SharedTable& other) const {
    std::size_t bytes = books_.size() * sizeof(books_[0]);
    for (std::size_t book = 0; book < books_.size(); ++book) {
      if (book_at(book) == nullptr || book_at(book) == other.book_at(book)) continue;
      bytes += sizeof(Book);
      for (std::size_t page = book * book_size; page < (book + 1) * book_size; ++page) {
        if (page_at(page) != nullptr && page_at(page) != other.page_at(page)) bytes += sizeof(Page);
      }
    }
    return bytes;
  }

 private:
  static constexpr std::size_t page_size = 16;
  static constexpr std::size_t book_size = 32;
  using Page = std::array<T, page_size>;
  using Book = std::array<std::shared_ptr<Page>, book_size>;

  template <class Part>
  static Part& own(std::shared_ptr<Part>& part) {
    if (!part) {
      part = std::make_shared<Part>();
    } else if (part.use_count() > 1) {
      part = std::make_shared<Part>(*part);
    }
    return *part;
  }
  [[nodiscard]] const Book* book_at(std::size_t book) const {
    return book < books_.size() ? books_[book].get() : nullptr;
  }
  [[nodiscard]] const Page* page_at(std::size_t page) const {
    const Book* book = book_at(page / book_size);
    return book != nullptr ? (*book)[page % book_size].get() : nullptr;
  }

  static inline const T blank{};
  std::vector<std::shared_ptr<Book>> books_;
};

}  // namespace plinth::detail
