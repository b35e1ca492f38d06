//! `bits/stdc++.h`, for a compiler that lacks it, as Apple's does.

/// The standard headers, in groups. Each group has the least value of `__cplusplus` that allows it.
const HEADERS: [(u32, &str); 3] = [
    (
        199_711,
        "algorithm array atomic bitset cassert cctype cerrno cfenv cfloat chrono cinttypes
         climits clocale cmath complex condition_variable csetjmp csignal cstdarg cstddef
         cstdint cstdio cstdlib cstring ctime cwchar cwctype deque exception forward_list
         fstream functional future initializer_list iomanip ios iosfwd iostream istream
         iterator limits list locale map memory mutex new numeric ostream queue random ratio
         regex set sstream stack stdexcept streambuf string system_error thread tuple
         type_traits typeindex typeinfo unordered_map unordered_set utility valarray vector",
    ),
    (201_703, "any charconv optional string_view variant"),
    (202_002, "bit compare concepts format numbers ranges span"),
];

/// The name by which programs include the header.
pub const ALL_HEADERS: &str = "bits/stdc++.h";

/// The header's text, which includes each standard header that the compiler has.
pub fn all_headers() -> String {
    let includes = HEADERS.iter().flat_map(|(since, names)| {
        names.split_whitespace().map(move |name| {
            format!(
                "#if __cplusplus >= {since} && __has_include(<{name}>)\n#include <{name}>\n#endif\n"
            )
        })
    });
    includes.collect()
}
