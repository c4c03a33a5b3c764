#pragma once

#include "core/base/Progress.h"

#include <optional>
#include <utility>

namespace lavina {

namespace detail {

/// One call in a chain of coroutines that await each other.
struct Call {
    std::suspend_never initial_suspend() const { return {}; }
    std::suspend_always final_suspend() const noexcept { return {}; }
    void unhandled_exception() { error = std::current_exception(); }

    /// Goes on in the innermost call, and from there outwards for as long as calls return.
    void resume() {
        if (awaited) {
            awaited->resume();
            if (!awaited->handle.done())
                return;
            awaited = nullptr;
        }
        handle.resume();
    }

    std::coroutine_handle<> handle;
    Call* awaited = nullptr;
    std::exception_ptr error;
};

template <class T>
struct CallFor : Call {
    void return_value(T value) { result.emplace(std::move(value)); }
    T take() { return std::move(*result); }

    std::optional<T> result;
};

template <>
struct CallFor<void> : Call {
    void return_void() const {}
    void take() const {}
};

} // namespace detail

/// What slow work returns: a coroutine that starts at once, and stops wherever it awaits Progress::pause()
/// after its slice is used up. Other slow work takes its result with co_await, and all else with get().
///
/// Its references must last until it is done, so a plain function must not return one that was given a
/// local. Within a co_await, name any argument that would be a braced list or a lambda that owns something,
/// since GCC 12 destroys those twice, and keep it out of `?:`. GCC also keeps all of a coroutine's variables
/// in memory, so inner loops belong in plain functions.
template <class T = void>
class [[nodiscard]] Sliced {
public:
    using Result = T;

    struct promise_type : detail::CallFor<T> {
        Sliced get_return_object() {
            this->handle = std::coroutine_handle<promise_type>::from_promise(*this);
            return Sliced(this);
        }
    };

    Sliced(Sliced&& other) noexcept : m_call(std::exchange(other.m_call, nullptr)) {}
    ~Sliced() {
        if (m_call)
            m_call->handle.destroy();
    }

    bool isDone() const { return m_call->handle.done(); }
    /// Goes on to the next stop.
    void resume() { m_call->resume(); }

    /// Does all that is left, and returns or throws what the work does.
    T get() {
        while (!isDone())
            resume();
        if (m_call->error)
            std::rethrow_exception(m_call->error);
        return m_call->take();
    }

    bool await_ready() const { return isDone(); }
    template <class Promise>
    void await_suspend(std::coroutine_handle<Promise> caller) const {
        caller.promise().awaited = m_call;
    }
    T await_resume() { return get(); }

private:
    explicit Sliced(promise_type* call) : m_call(call) {}

    promise_type* m_call;
};

} // namespace lavina
