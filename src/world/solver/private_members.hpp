// A way to the few private members of Jolt that Plinth needs and Jolt has no accessor for.
#pragma once

namespace plinth::detail {

/// An explicit instantiation may name a private member. This one hands it to `member(Name)`, which `Name` befriends.
template <class Name, auto Member>
struct Lend {
  friend constexpr auto member(Name /*name*/) { return Member; }
};

}  // namespace plinth::detail
