#include "world/snapshots/delta.hpp"

#include <algorithm>

#include "protocol/reader.hpp"
#include "world/snapshots/bit_coder.hpp"

namespace plinth::detail::snapshot_format {
namespace {

using WordView = std::span<const std::uint32_t>;

/// A delta gives at most this many words for each of its bytes, beyond as many as its base has. A writer pads it to
/// that, so a small one cannot demand much memory.
constexpr std::uint64_t most_words_per_byte = 16;
/// The bytes of that many words fit a wire record's length, and wasm32's memory.
constexpr std::uint64_t most_words = 1U << 29U;
constexpr std::uint32_t most_sections = 256;

std::uint64_t start_key(std::size_t section, WordView entry, std::size_t count) {
  return digest_bytes(std::as_bytes(entry.first(std::min(count, entry.size()))), section);
}

constexpr std::uint32_t sign_bit = 1U << 31U;

/// How far apart two floats are in their last place, or two integers, signs aside. Odd when `word` is the smaller.
constexpr std::uint32_t gap_between(std::uint32_t word, std::uint32_t guess) {
  word &= ~sign_bit;
  guess &= ~sign_bit;
  return word >= guess ? 2 * (word - guess) : 2 * (guess - word) - 1;
}

constexpr std::uint32_t across_gap(std::uint32_t guess, std::uint32_t gap) {
  return ((gap & 1U) == 0 ? guess + gap / 2 : guess - gap / 2 - 1) & ~sign_bit;
}

std::uint32_t width_of(std::uint32_t number) { return static_cast<std::uint32_t>(std::bit_width(number)); }

/// What has been learnt about one place in the entries of a section.
struct Column {
  /// By whether the word before was its model's.
  std::array<Odds, 2> is_models;
  Odds is_zero, keeps_lag, flips_sign;
  SmallNumber<5> new_lag;
  /// By whether the guess is the model's word.
  std::array<SmallNumber<6>, 2> gap_width;
  /// The guess is this many words back, since a body rests where it is, or a box's corners are alike. 0 is the model's.
  std::uint32_t lag = 0;
  /// Stands in for a model's word that is 0.
  std::uint32_t last_word = 0;
};

/// The format, for both directions. An entry's model is the one that it is written against.
template <class Coder>
class DeltaCoder {
 public:
  /// A reader passes empty `entries`, and gets them filled.
  using Own = std::conditional_t<Coder::writes, const Entries, Entries>;
  DeltaCoder(Coder& coder, Own& entries, const DeltaBase& base, Predictor predict, std::uint32_t word_count)
      : coder_(coder), own_(entries), base_(base), known_(base.entries()), predict_(predict), word_count_(word_count) {}

  void run() {
    const std::uint32_t sections = code_count(static_cast<std::uint32_t>(own_.sections.size()));
    expect(sections <= most_sections);
    for (section_ = 0; section_ < sections; ++section_) {
      std::uint32_t count = 0;
      if constexpr (Coder::writes) {
        count = (section_ + 1 < sections ? own_.sections[section_ + 1] : own_.size()) - index_;
      } else {
        own_.start_section();
      }
      cursor_ = section_ < known_.sections.size() ? known_.sections[section_] : known_.size();
      columns_.clear();
      choice_ = {};
      is_copy_ = {};
      for (count = code_count(count); count > 0; --count, ++index_) code_entry();
    }
    expect(own_.words.size() == word_count_);
  }

 private:
  // How a model is named. The first few choices count on from the cursor, and the next few count back from this entry.
  static constexpr std::uint32_t choices_ahead = 7, choices_back = 7;
  static constexpr std::uint32_t by_index = choices_ahead + choices_back, no_model = by_index + 1;
  /// The last lag stands for the predictor's word.
  static constexpr std::uint32_t predicted = 31;
  /// Longer entries, such as meshes, share the last few columns: a multiple of three, for their vertices.
  static constexpr std::size_t own_columns = 96, shared_columns = 6;

  struct Model {
    std::uint32_t choice = no_model;
    /// Into the base, for `by_index`.
    std::uint32_t index = 0;
  };

  void expect(bool holds) const {
    if constexpr (!Coder::writes) {
      if (!holds || coder_.overran()) throw Error("snapshot: is damaged: its differences from the base make no sense");
    }
  }

  template <unsigned Bits>
  std::uint32_t code_number(SmallNumber<Bits>& widths, std::uint32_t number) {
    const std::uint32_t width = widths.code(coder_, width_of(number));
    if (width > 32) expect(false);
    return width == 0 ? 0 : 1U << (width - 1) | coder_.raw(number, width - 1);
  }

  std::uint32_t code_count(std::uint32_t count) { return code_number(count_width_, count); }

  /// Empty if there is no such entry.
  [[nodiscard]] WordView words_of(Model model) const {
    if (model.choice == no_model) return {};
    if (model.choice >= choices_ahead && model.choice < by_index) {
      const std::uint32_t back = model.choice - choices_ahead + 1;
      return back <= index_ ? own_[index_ - back] : WordView{};
    }
    const std::uint32_t index = model.choice == by_index ? model.index : cursor_ + model.choice;
    return index < known_.size() ? known_[index] : WordView{};
  }

  /// Roughly the bits that it takes to write an entry against a model.
  [[nodiscard]] std::uint32_t cost_of(WordView entry, Model model) const {
    constexpr std::uint32_t bits_to_differ = 4;
    const WordView like = words_of(model);
    if (like.empty() && model.choice != no_model) return UINT32_MAX;
    std::uint32_t bits = model.choice == by_index ? width_of(known_.size()) : (model.choice == 0 ? 0 : 2);
    if (like.size() != entry.size()) bits += bits_to_differ + width_of(static_cast<std::uint32_t>(entry.size()));
    for (std::size_t i = 0; i < std::min(entry.size(), own_columns); ++i) {
      const std::uint32_t guess = i < like.size() ? like[i] : 0;
      if (entry[i] != guess) bits += bits_to_differ + (entry[i] == 0 ? 0 : width_of(gap_between(entry[i], guess)));
    }
    return bits;
  }

  [[nodiscard]] Model choose_model(WordView entry) const {
    if (std::ranges::equal(entry, words_of({0}))) return {0};
    Model best;
    std::uint32_t least = cost_of(entry, best);
    const auto consider = [&](Model model) {
      if (const std::uint32_t cost = cost_of(entry, model); cost < least) {
        least = cost;
        best = model;
      }
    };
    for (std::uint32_t choice = 0; choice < by_index; ++choice) consider({choice});
    for (const std::size_t count : DeltaBase::key_lengths) {
      if (const std::optional<std::uint32_t> found = base_.find(section_, entry, count)) consider({by_index, *found});
    }
    return best;
  }

  void code_entry() {
    WordView entry;
    Model model;
    if constexpr (Coder::writes) {
      entry = own_[index_];
      model = choose_model(entry);
    }
    model.choice = choice_.code(coder_, model.choice);
    if (model.choice == by_index) model.index = coder_.raw(model.index, width_of(known_.size()));
    // A reader has reserved all of its words, so this view outlasts the appending below.
    const WordView like = words_of(model);
    expect(like.empty() == (model.choice == no_model));
    if (model.choice < choices_ahead) cursor_ += model.choice + 1;
    if (model.choice == by_index) cursor_ = model.index + 1;

    was_copy_ = coder_.decide(is_copy_[was_copy_ ? 1 : 0], std::ranges::equal(entry, like));
    const bool keeps_length = was_copy_ || coder_.decide(keeps_length_, entry.size() == like.size());
    const std::size_t length = keeps_length ? like.size() : code_count(static_cast<std::uint32_t>(entry.size()));
    const std::size_t start = own_.bounds[index_];
    expect(length > 0 && length <= word_count_ - start);
    if (!was_copy_) columns_.resize(std::max(columns_.size(), std::min(length, own_columns + shared_columns)));
    bool matched = true;
    prediction_.clear();
    for (std::size_t i = 0; i < length; ++i) {
      const std::uint32_t models_word = i < like.size() ? like[i] : 0;
      std::uint32_t word = models_word;
      if (!was_copy_) {
        Column& column = columns_[i < own_columns ? i : own_columns + i % shared_columns];
        if constexpr (Coder::writes) word = entry[i];
        if (i == 2) predict_(own_, section_, {own_.words[start], own_.words[start + 1]}, prediction_);
        matched = coder_.decide(column.is_models[matched ? 1 : 0], word == models_word);
        if (!matched)
          word = code_change(column, start + i, i < prediction_.size() ? prediction_[i] : 0, word, models_word);
      }
      if constexpr (!Coder::writes) own_.words.push_back(word);
    }
    if constexpr (!Coder::writes) own_.end_entry();
  }

  /// `at` is the word's place among all of them.
  std::uint32_t code_change(Column& column, std::size_t at, std::uint32_t predicted_word, std::uint32_t word,
                            std::uint32_t models_word) {
    if (models_word != 0 && coder_.decide(column.is_zero, word == 0)) return 0;
    const auto guess_at = [&](std::uint32_t lag) {
      if (lag == predicted) return predicted_word;
      if (lag == 0 || lag > at) return models_word != 0 ? models_word : column.last_word;
      return own_.words[at - lag];
    };
    std::uint32_t lag = column.lag;
    if constexpr (Coder::writes) {
      constexpr std::uint32_t bits_of_new_lag = 5;
      std::uint32_t least = width_of(gap_between(word, guess_at(lag)));
      for (std::uint32_t other = 0; other <= predicted && least > bits_of_new_lag; ++other) {
        // Going back to the model's word is the most usual change, and so the cheapest.
        const std::uint32_t cost = width_of(gap_between(word, guess_at(other))) + (other == 0 ? 2 : bits_of_new_lag);
        if (cost >= least) continue;
        least = cost;
        lag = other;
      }
    }
    if (!coder_.decide(column.keeps_lag, lag == column.lag)) column.lag = column.new_lag.code(coder_, lag);
    const std::uint32_t guess = guess_at(column.lag);
    const bool flips = coder_.decide(column.flips_sign, ((word ^ guess) & sign_bit) != 0);
    const std::uint32_t gap = code_number(column.gap_width[column.lag == 0 ? 1 : 0], gap_between(word, guess));
    return column.last_word = across_gap(guess, gap) | ((flips ? ~guess : guess) & sign_bit);
  }

  Coder& coder_;
  Own& own_;
  const DeltaBase& base_;
  const Entries& known_;
  Predictor predict_;
  Words prediction_;
  std::uint32_t word_count_;
  std::uint32_t section_ = 0, index_ = 0;
  /// The entry of the base after the last one that was a model.
  std::uint32_t cursor_ = 0;
  std::vector<Column> columns_;
  SmallNumber<4> choice_;
  SmallNumber<6> count_width_;
  /// By `was_copy_`: whether the last entry equalled its model.
  std::array<Odds, 2> is_copy_;
  bool was_copy_ = false;
  Odds keeps_length_;
};

}  // namespace

void DeltaBase::add(const Entries& more) {
  if (entries_.words.size() + more.words.size() > most_words) throw Error("snapshot base: is over 2 GiB");
  if (entries_.sections.empty()) entries_.sections = more.sections;
  std::size_t section = 0;
  for (std::uint32_t index = 0; index < more.size(); ++index) {
    while (section + 1 < more.sections.size() && more.sections[section + 1] <= index) ++section;
    const WordView entry = more[index];
    for (const std::size_t count : key_lengths) by_start_.emplace(start_key(section, entry, count), entries_.size());
    entries_.words.insert(entries_.words.end(), entry.begin(), entry.end());
    entries_.end_entry();
  }
}

std::optional<std::uint32_t> DeltaBase::find(std::size_t section, WordView entry, std::size_t count) const {
  const auto found = by_start_.find(start_key(section, entry, count));
  return found != by_start_.end() ? std::optional(found->second) : std::nullopt;
}

void write_delta(std::vector<std::byte>& out, const Entries& entries, const DeltaBase& base, Predictor predict) {
  if (entries.words.size() > most_words) throw Error("snapshot: is over 2 GiB");
  const auto word_count = static_cast<std::uint32_t>(entries.words.size());
  BitWriter writer;
  DeltaCoder<BitWriter>(writer, entries, base, predict, word_count).run();
  writer.finish();
  const std::size_t start = out.size();
  wire::write(out, word_count);
  wire::write(out, static_cast<std::uint32_t>(writer.decisions.size()));
  out.insert(out.end(), writer.decisions.begin(), writer.decisions.end());
  out.insert(out.end(), writer.raw_bits.begin(), writer.raw_bits.end());
  const std::size_t beyond_base = word_count - std::min<std::size_t>(word_count, base.entries().words.size());
  out.resize(std::max(out.size(), start + static_cast<std::size_t>(beyond_base / most_words_per_byte) + 1));
}

Words read_delta(std::span<const std::byte> bytes, const DeltaBase& base, Predictor predict) {
  WireReader in(bytes);
  std::uint32_t word_count = 0;
  std::uint32_t decision_bytes = 0;
  std::span<const std::byte> decisions;
  Verdict problem = in.read(word_count);
  if (!problem) problem = in.read(decision_bytes);
  if (!problem) problem = in.take(decision_bytes, decisions);
  if (problem) problem->raise("snapshot");
  if (word_count > std::min(most_words, base.entries().words.size() + most_words_per_byte * bytes.size())) {
    throw Error("snapshot: is damaged: it claims to hold more than its size allows");
  }
  BitReader reader(decisions, bytes.last(in.remaining()));
  Entries entries;
  entries.words.reserve(word_count);
  DeltaCoder<BitReader>(reader, entries, base, predict, word_count).run();
  return std::move(entries.words);
}

}  // namespace plinth::detail::snapshot_format
