#pragma once

#include <QFlags>
#include <QObject>

#include <functional>

namespace kamuro {

/// Calls `slot` whenever the `changed` signal of `sender` names one of `parts`, for as long as `context`
/// lives.
template <class Sender>
void onChange(const Sender& sender, typename Sender::Parts parts, const QObject* context,
              const std::function<void()>& slot)
{
    QObject::connect(&sender, &Sender::changed, context, [parts, slot](typename Sender::Parts changed) {
        if (changed.testAnyFlags(parts))
            slot();
    });
}

} // namespace kamuro
