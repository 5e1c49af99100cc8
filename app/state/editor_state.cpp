#include "app/state/editor_state.h"

#include "core/format/built_in.h"

namespace kamuro {

namespace {

/// Even a nearly empty show plays for this long, so that cues can be tapped in.
constexpr double leastSeconds = 20;
/// In a new show the playhead starts at this time, so that a first shell has time to rise.
constexpr double firstBurst = 5;

} // namespace

EditorState::EditorState(const QString& folder)
    : ownFolder(folder), library(folder + "/presets"), styles(folder + "/styles"),
      presetEditor(selection, builtInPresets().first())
{
    QObject::connect(&document, &Document::changed, &speaker, [this] {
        const Show& show = document.show();
        const bool hasEnd = show.settings.end > 0 || show.music.isSet();
        playback.setRange({0, std::max(document.schedule().duration(), hasEnd ? 0 : leastSeconds)});
        speaker.setSoundSetup(soundtrack.soundSetup());
    });
    QObject::connect(&soundtrack, &Soundtrack::changed, &speaker,
                     [this] { speaker.setSoundSetup(soundtrack.soundSetup()); });
    QObject::connect(&document, &Document::replaced, &playback, [this] {
        playback.setPlaying(false);
        playback.seek(document.show().cues.isEmpty() ? firstBurst : 0);
    });
    onChange(selection, SelectionPart::Range, &playback,
             [this] { playback.setLoopRange(selection.range()); });

    QObject::connect(&document, &Document::refused, &notifier, &Notifier::notify);
    QObject::connect(&speaker, &Speaker::silenced, &notifier, &Notifier::notify);
    QObject::connect(&photo, &PhotoWatch::problemChanged, &notifier, [this] {
        if (!photo.problem().isEmpty())
            notifier.notify(photo.problem());
    });
}

QList<PresetRef> EditorState::allPresets() const
{
    return document.show().presets + library.presets() + builtInPresets();
}

void EditorState::blockAllSignals()
{
    for (QObject* part : std::initializer_list<QObject*>{&document.history(), &document, &selection, &site,
                                                         &presetEditor, &notifier, &playback, &soundtrack})
        part->blockSignals(true);
}

void EditorState::follow(ShowParts ofShow, SelectionParts ofSelection, const QObject* context,
                         const std::function<void()>& slot) const
{
    onChange(document, ofShow, context, slot);
    onChange(selection, ofSelection, context, slot);
    slot();
}

} // namespace kamuro
