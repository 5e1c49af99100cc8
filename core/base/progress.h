#pragma once

#include "core/base/result.h"
#include "core/base/tr.h"
#include <functional>

namespace kamuro {

/// Lets a long job report its progress and check for cancellation. Any thread may use it.
class Progress {
public:
    /// Is given the fraction that is done. It cancels the job by returning false from then on.
    using Listener = std::function<bool(double)>;

    /// For a job that nobody watches or cancels.
    Progress() = default;
    explicit Progress(Listener listener) : m_listener(std::move(listener)) {}

    /// Takes a fraction from 0 to 1. Returns false if the job is to stop.
    bool report(double done) const { return !m_listener || m_listener(done); }
    /// For work that cannot measure its progress. It counts as a report of 0.
    bool isCancelled() const { return !report(0); }
    /// For a step of the job, whose 0 to 1 is `from` to `to` of the whole.
    Progress part(double from, double to) const
    {
        return Progress(
            [whole = *this, from, to](double done) { return whole.report(from + (to - from) * done); });
    }
    /// For a step that can be cancelled, but always reports the whole job's progress as `done`.
    Progress heldAt(double done) const { return part(done, done); }

private:
    Listener m_listener;
};

/// The failure of a cancelled job.
inline Error cancelled()
{
    return {Tr::tr("cancelled")};
}

} // namespace kamuro
