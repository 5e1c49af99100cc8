#include "core/model/show/memory_use.h"

#include <QSet>

namespace kamuro {
namespace {

template <class Item>
std::size_t listBytesNotIn(const QList<Item>& list, const QList<Item>& other)
{
    return list.isSharedWith(other) ? 0 : list.capacity() * sizeof(Item);
}

std::size_t musicBytesNotIn(const Music& music, const Music& other)
{
    std::size_t bytes = listBytesNotIn(music.songs, other.songs);
    for (const Song& song : music.songs) {
        const Song* twin = other.song(song.id);
        bytes += listBytesNotIn(song.rhythm.beats, twin != nullptr ? twin->rhythm.beats : Times());
    }
    return bytes;
}

std::size_t patternBytesNotIn(const Show& show, const Show& other)
{
    if (show.patterns.isSharedWith(other.patterns))
        return 0;
    std::size_t bytes = show.patterns.capacity() * sizeof(Pattern);
    for (const Pattern& pattern : show.patterns) {
        const Pattern* twin = other.pattern(pattern.id);
        bytes += listBytesNotIn(pattern.cues, twin != nullptr ? twin->cues : QList<Cue>());
    }
    return bytes;
}

QSet<PresetRef::element_type*> addressesOf(const QList<PresetRef>& presets)
{
    QSet<PresetRef::element_type*> addresses;
    for (const PresetRef& preset : presets)
        addresses.insert(preset.get());
    return addresses;
}

std::size_t presetBytesNotIn(const QList<PresetRef>& presets, const QList<PresetRef>& others)
{
    if (presets == others)
        return 0;
    const auto own = addressesOf(presets);
    const auto theirs = addressesOf(others);
    // An edited preset still shares the outlines that the edit left alone.
    QSet<const Contour*> sharedOutlines;
    for (const Preset* preset : theirs - own) {
        forEachFigure(preset->layers, [&](const Layer& layer) {
            for (const Outline* outline : outlinesOf(layer))
                sharedOutlines.insert(outline->constData());
        });
    }
    std::size_t bytes = 0;
    for (const Preset* preset : own - theirs) {
        bytes += sizeof(Preset) + preset->cake.tubes.size() * sizeof(Tube);
        forEachFigure(preset->layers, [&](const Layer& layer) {
            bytes += sizeof(Layer);
            for (const Outline* outline : outlinesOf(layer)) {
                if (!sharedOutlines.contains(outline->constData()))
                    bytes += outline->size() * sizeof(Contour) + pointsIn(*outline) * sizeof(Vec3);
            }
        });
    }
    return bytes;
}

} // namespace

std::size_t bytesNotIn(const Show& show, const Show& other)
{
    const QString& mask = show.settings.scene.paintedMask;
    return sizeof(Show) + show.cues.bytesNotIn(other.cues) + listBytesNotIn(show.positions, other.positions) +
           listBytesNotIn(show.markers, other.markers) + listBytesNotIn(show.structures, other.structures) +
           listBytesNotIn(show.settings.camera.keys, other.settings.camera.keys) +
           (mask == other.settings.scene.paintedMask ? 0 : mask.size() * sizeof(QChar)) +
           musicBytesNotIn(show.music, other.music) + patternBytesNotIn(show, other) +
           listBytesNotIn(show.presets, other.presets) + presetBytesNotIn(show.presets, other.presets);
}

QList<const Outline*> outlinesOf(const Layer& layer)
{
    QList<const Outline*> outlines{&layer.motion.recordedPath};
    std::visit(Visitor{[&](const form::Drawing& drawing) { outlines.append(&drawing.strokes); },
                       [&](const form::Formula& formula) { outlines.append(&formula.traced.outline); },
                       [&](const form::Text& text) { outlines.append(&text.outline); },
                       [&](const form::Picture& picture) { outlines.append(&picture.outline); },
                       [&](const form::Model& model) { outlines += {&model.edges, &model.surface}; },
                       [](const auto&) {}},
               layer.shape.form);
    return outlines;
}

} // namespace kamuro
