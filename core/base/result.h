#pragma once

#include <QString>

#include <optional>
#include <utility>
#include <variant>

namespace kamuro {

/// A failure, in words that a user can act on.
struct Error {
    QString message;
};

/// A value, or the reason why there is none. It is true on success, and cannot be dropped unread.
template <class T = void>
class [[nodiscard]] Result {
public:
    Result(T value) : m_outcome(std::move(value)) {}
    Result(Error error) : m_outcome(std::move(error)) {}

    explicit operator bool() const { return std::holds_alternative<T>(m_outcome); }

    T& operator*() { return std::get<T>(m_outcome); }
    const T& operator*() const { return std::get<T>(m_outcome); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    const Error& error() const { return std::get<Error>(m_outcome); }

private:
    std::variant<T, Error> m_outcome;
};

/// The same for work that yields nothing. It starts as a success.
template <>
class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error) : m_error(std::move(error)) {}

    explicit operator bool() const { return !m_error; }

    const Error& error() const { return m_error.value(); }
    /// Empty on success.
    QString errorMessage() const { return m_error ? m_error->message : QString(); }

private:
    std::optional<Error> m_error;
};

inline Result<> success()
{
    return {};
}

} // namespace kamuro
