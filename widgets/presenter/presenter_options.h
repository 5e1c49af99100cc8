#pragma once

#include "core/model/preset/preset.h"

#include <QTime>

namespace kamuro {

/// How a show is to be presented; presenterFields() explains most of it.
struct PresenterOptions {
    enum class Start : std::uint8_t { AtOnce, OnSpace, ByClock };
    enum class Live : std::uint8_t { Off, OverShow, EmptySky };
    enum class Source : std::uint8_t { BuiltIn, Favourites, Show };

    Start start = Start::AtOnce;
    QTime clock{0, 0}; ///< The time of day at which the show reaches `moment`.
    double moment = 0;
    bool loop = false;
    Live live = Live::Off;
    bool calm = false;
    QString screen; ///< Its name; empty for the editor's.
    QByteArray device;
    int delayMs = 0;
    bool endless = false;
    bool fillsWait = false;
    bool countsDown = false;
    Source source = Source::BuiltIn;
    double intensity = 0.5;
    bool overlay = false;
    QList<PresetRef> favourites;

    bool waitsForClock() const { return start == Start::ByClock; }
    bool hasPrelude() const { return fillsWait && waitsForClock() && !endless; }
    bool composes() const { return endless || hasPrelude(); }
    bool firesLive() const { return live != Live::Off && !endless && !overlay; }

    /// The options that depend on the machine and the audience are kept in the user's settings.
    static PresenterOptions remembered();
    void remember() const;
};

const Fields<PresenterOptions>& presenterFields();
/// When the chosen moment of a show of this length is due: at the most recent `options.clock` if the show
/// would still be running, or else at the next.
QDateTime dueTimeOf(const PresenterOptions& options, double showSeconds, const QDateTime& now);
/// A text that says when the show must start for its chosen moment to fall on `due`.
QString startText(const PresenterOptions& options, const QDateTime& due, const QDateTime& now);

} // namespace kamuro
