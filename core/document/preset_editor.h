#pragma once

#include "core/document/document.h"

#include <map>

namespace kamuro {

class Selection;

/// The current preset and its current layer, which the panels and the studio edit.
///
/// The current preset may be one from a library that the show does not have yet. Looking at it
/// changes nothing; the first edit or cue copies it into the show, within the same undo step.
class PresetEditor : public QObject {
    Q_OBJECT

public:
    /// `Preset` stands for another preset, and for any edit of the current one or of its layers.
    enum class Part : std::uint8_t { Preset = 1, CurrentLayer = 2, Solo = 4 };
    Q_DECLARE_FLAGS(Parts, Part)

    /// The preset of the selected cues becomes current. `first` is current until a show offers one.
    PresetEditor(const Selection& selection, PresetRef first);

    Document& document() const { return m_document; }

    PresetRef preset() const;
    bool presetIsInShow() const;
    /// Makes a preset of the show or of a library current. For the latter, that is the show's
    /// copy if it has one that is still the same.
    void choosePreset(const PresetRef& preset);

    const Layer& layer() const;
    void chooseLayer(LayerId layer);
    /// Whether the view of the preset shows only the current layer. It ends with another preset, and is not
    /// saved.
    bool soloing() const { return m_soloing; }
    void setSoloing(bool soloing);

    bool editPreset(const QString& label, const std::function<Result<>(Preset&)>& edit);
    bool editLayer(const QString& label, const std::function<Result<>(Layer&)>& edit);
    /// Gives the current layer the shape of this type that it had last, or else a first one. A drawing, a
    /// picture and a model have no first one, so the layer then stays as it is.
    void switchShape(std::size_t type);
    bool renamePreset(const QString& name);
    /// Adds a preset to the show and makes it current.
    void addPreset(const QString& label, const Preset& preset);

signals:
    void changed(kamuro::PresetEditor::Parts parts);
    /// The user has changed the design, and will want to see it. Undo does not count.
    void presetEdited();

private:
    void announcePreset();

    Document& m_document;
    PresetRef m_preset; ///< As it was chosen; the show's preset of the same id goes before it.
    PresetRef m_announced;
    LayerId m_layer;
    bool m_soloing = false;
    /// Each layer as it was when it last had a type of shape.
    std::map<std::tuple<PresetId, LayerId, std::size_t>, Layer> m_formerShapes;
    /// Their names stay, even where they read like those of built-in presets.
    QSet<PresetId> m_renamed;
};

} // namespace kamuro

Q_DECLARE_OPERATORS_FOR_FLAGS(kamuro::PresetEditor::Parts)
