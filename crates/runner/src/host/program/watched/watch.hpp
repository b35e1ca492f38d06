// What a watched C or C++ program calls. `watch.rs` describes the settings and the log.
//
// It includes little, since the program may use the library's names for its own. It needs no C++
// library to link.
#include <stdio.h>
#include <stdlib.h>
#include <type_traits>

namespace watch_ {
int edit, checkpoint, closely_after, last_visit, statements_left, visits;

// The way from a variable to a value in it. `step` is a format for up to two numbers.
struct Path {
    const Path *holder;
    const char *step;
    long long first, second;
};

// One variable's entry in the log. A variable that does not fit is no position of a game.
const int LONGEST = 1 << 16, LONGEST_LEAF = 512, MOST_ITEMS = 400;
char entry[LONGEST + LONGEST_LEAF];
int length;
// A pointer is followed one step, and only from a global variable, since a local one may be unset.
bool may_follow;

void write(const Path *path) {
    if (!path) return;
    write(path->holder);
    if (length < LONGEST)
        length += snprintf(entry + length, LONGEST_LEAF / 2, path->step, path->first, path->second);
}

void leaf(const Path &path, long long number) {
    Path text{&path, "\t%lld", number};
    if (number) write(&text);
}

template <class T> using Plain = std::decay_t<T>;

// Overloads are tried from the highest rank down.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <class T> void show(const Path &path, const T &value);
template <int> void get();

template <class T> void show_as(const Path &, const T &, Rank<0>) {}

template <class T> auto show_as(const Path &path, const T &value, Rank<1>) -> decltype(void(value.end())) {
    long long index = 0;
    for (auto it = value.begin(); it != value.end() && index < MOST_ITEMS; ++it)
        show({&path, "[%lld]", index++}, *it);
    leaf({&path, "#"}, index);
}

template <int N, class T> void show_from(const Path &path, const T &tuple) {
    show({&path, "<%lld>", N}, get<N>(tuple));
    if constexpr (N > 0) show_from<N - 1>(path, tuple);
}

template <template <class...> class T, class... Items>
auto show_as(const Path &path, const T<Items...> &value, Rank<2>) -> decltype(void(get<0>(value))) {
    show_from<sizeof...(Items) - 1>(path, value);
}

template <class T>
auto show_as(const Path &path, const T &value, Rank<3>) -> decltype(void(sizeof(typename T::first_type))) {
    show({&path, ".first"}, value.first);
    show({&path, ".second"}, value.second);
}

template <class T> auto to_key(const Path &path, const T &key, Rank<1>) -> decltype(Path{0, 0, (int)key.first, (int)key.second}) {
    return {&path, "[{%lld, %lld}]", (int)key.first, (int)key.second};
}
template <class T> auto to_key(const Path &path, const T &key, Rank<0>) -> decltype(Path{0, 0, (int)key}) {
    return {&path, "[%lld]", (int)key};
}

template <class T>
auto show_as(const Path &path, const T &map, Rank<3>)
    -> decltype(void(to_key(path, map.begin()->first, Rank<1>())), void(sizeof(typename T::mapped_type))) {
    if (map.size() > MOST_ITEMS) return;
    for (auto &item : map) show(to_key(path, item.first, Rank<1>()), item.second);
}

// `std::stack` and `std::queue` show their container only to a class that is derived from them.
template <class T>
auto show_as(const Path &path, const T &value, Rank<3>) -> decltype(void(sizeof(typename T::container_type))) {
    struct Open : T {
        static auto &of(const T &closed) { return closed.*&Open::c; }
    };
    show(path, Open::of(value));
}

// Each struct of the program's is given this method.
template <class T>
auto show_as(const Path &path, const T &value, Rank<4>) -> decltype(value.watch_fields_(path)) {
    value.watch_fields_(path);
}

template <class T> void show(const Path &path, const T &value) {
    if constexpr (std::is_same_v<T, char>) {
        Path letter{&path, "\t'%c'", value};
        value >= '0' && value <= 'z' ? write(&letter) : leaf(path, value);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        leaf(path, (long long)value);
    } else if constexpr (std::is_array_v<T>) {
        const char *bytes = (const char *)&value;
        if (!*bytes && !__builtin_memcmp(bytes, bytes + 1, sizeof value - 1)) return;
        for (long long index = 0; index < (long long)std::extent_v<T> && index < MOST_ITEMS; index++)
            show({&path, "[%lld]", index}, value[index]);
    } else if constexpr (std::is_pointer_v<T>) {
        if constexpr (std::is_class_v<std::remove_pointer_t<T>>)
            if (value && may_follow) may_follow = false, show(path, *value), may_follow = true;
    } else {
        show_as(path, value, Rank<4>());
    }
}

// A variable is watched for as long as one of these lives beside it.
struct Variable {
    static inline Variable *newest;
    Variable *older = newest;
    const char *name;
    const void *address;
    void (*show_it)(const Path &, const void *) = nullptr;
    unsigned long long logged_hash = 0;

    template <class T> Variable(const char *name, const T &value) : name(name), address((const void *)&value) {
        if constexpr (!std::is_scalar_v<T> && !std::is_function_v<T>)
            show_it = [](const Path &path, const void *address) { show(path, *(const T *)address); };
        newest = this;
    }

    ~Variable() {
        if (is_close()) look();
        newest = older;
    }

    static bool is_close() { return closely_after >= 0 && visits >= closely_after; }

    void look() {
        if (!show_it) return;
        length = 0, may_follow = *name == ':';
        show_it({nullptr, "\t"}, address);
        unsigned long long hash = 1;
        for (int index = 0; index < length; index++) hash = (hash ^ entry[index]) * 1099511628211u;
        if (hash != logged_hash && length < LONGEST) fprintf(stderr, "\1%s%.*s\n", name, length, entry);
        logged_hash = hash;
    }
};

void look(bool is_a_visit) {
    if (!is_a_visit && !Variable::is_close()) return;
    for (Variable *it = Variable::newest; it; it = it->older) it->look();
}

// Each entry is written at once, since a crash would lose a buffer.
void starts(int statement) {
    if (statements_left < 0) return;
    bool is_a_visit = statement == checkpoint;
    look(is_a_visit);
    visits += is_a_visit;
    if (is_a_visit || edit < 0) fprintf(stderr, "\1%d\n", statement);
    if (visits == last_visit || --statements_left < 0) fputs("\1!\n", stderr), fflush(stderr), _Exit(0);
    fflush(stderr);
}

// One of these lives in each call of a function.
struct Call {
    Call() {
        if (edit < 0) fputs("\1>\n", stderr);
    }
    ~Call() {
        look(false);
        if (edit < 0) fputs("\1<\n", stderr);
    }
};

const int is_ready = sscanf(getenv("NEWGAME_WATCH"), "%d%d%d%d%d", &edit, &checkpoint, &closely_after,
                            &last_visit, &statements_left);
}
