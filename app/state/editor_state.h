#pragma once

#include "core/base/notifier.h"
#include "core/document/cue_clipboard.h"
#include "core/document/photo_watch.h"
#include "core/document/preset_editor.h"
#include "core/document/site_selection.h"
#include "core/playback/playback.h"
#include "core/playback/soundtrack.h"
#include "core/playback/speaker.h"
#include "core/store/favourites.h"
#include "core/store/library.h"

namespace kamuro {

/// The state of one editor, apart from its widgets. It outlives the window. Each member depends only on those
/// declared before it.
struct EditorState {
    /// The user's libraries and the recovery files of unsaved shows are kept in `folder`.
    explicit EditorState(const QString& folder);

    /// The show's presets, the library's and the built-in ones, in that order.
    QList<PresetRef> allPresets() const;
    Deck deck() const { return favourites.deck(allPresets()); }
    QList<PresetRef> favouritePresets() const { return favourites.among(allPresets()); }
    QString recoveryFolder() const { return ownFolder + "/recovery"; }
    /// Calls `slot` now, and whenever one of these parts changes while `context` lives.
    void follow(ShowParts ofShow, SelectionParts ofSelection, const QObject* context,
                const std::function<void()>& slot) const;
    /// Stops signals from reaching the widgets, which are about to be destroyed one by one.
    void blockAllSignals();

    QString ownFolder;
    Notifier notifier;
    Library library;
    Library styles;
    Favourites favourites;

    Document document;
    Selection selection{document};
    SiteSelection site{document};
    PresetEditor presetEditor;
    CueClipboard clipboard{selection};

    Soundtrack soundtrack{document};
    PhotoWatch photo{document};
    Playback playback;
    Speaker speaker{playback};
};

} // namespace kamuro
