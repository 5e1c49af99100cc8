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
    /// `Preset` means that another preset is current, or that the current one or its layers were edited.
    enum class Part : std::uint8_t { Preset = 1, CurrentLayer = 2, Solo = 4 };
    Q_DECLARE_FLAGS(Parts, Part)

    /// The preset of the selected cues becomes current. `first` is current until the show provides one.
    PresetEditor(const Selection& selection, PresetRef first);

    Document& document() const { return m_document; }

    PresetRef preset() const;
    bool presetIsInShow() const;
    /// Makes a preset of the show or of a library current. For the latter, that is the show's
    /// copy if it has one that is still the same.
    void choosePreset(const PresetRef& preset);

    /// The current layer, which may be a morph.
    const Layer& layer() const;
    /// The same, or the layer that has this morph.
    const Layer& wholeLayer() const { return *preset()->layer(preset()->ownerOf(layer().id)); }
    /// The current layer, and then those that are selected with it.
    QList<LayerId> selectedLayers() const;
    void chooseLayer(LayerId layer, const QList<LayerId>& alsoSelected = {});
    /// Whether the Preset view shows only the current layer. It is reset when another preset is chosen, and
    /// is not saved.
    bool soloing() const { return m_soloing; }
    void setSoloing(bool soloing);

    bool editPreset(const QString& label, const std::function<Result<>(Preset&)>& edit);
    bool editLayer(const QString& label, const std::function<Result<>(Layer&)>& edit);
    bool editSelected(const QString& label, const std::function<Result<>(Layer&)>& edit);
    /// The same, for an edit of what a morph has from its layer. Each of those layers is edited once.
    bool editWholeLayers(const QString& label, const std::function<Result<>(Layer&)>& edit);
    /// Gives the current layer its last shape of this type, or else a default one. A drawing, a picture and a
    /// model have no default, so the layer then stays as it is.
    void switchShape(std::size_t type);
    bool renamePreset(const QString& name);
    /// Adds a preset to the show and makes it current.
    void addPreset(const QString& label, const Preset& preset);

signals:
    void changed(kamuro::PresetEditor::Parts parts);
    /// The user has edited the preset, so a view should show it. Not emitted for undo.
    void presetEdited();

private:
    void announcePreset();
    bool editLayers(const QString& label, const QList<LayerId>& layers,
                    const std::function<Result<>(Layer&)>& edit);

    Document& m_document;
    PresetRef m_preset; ///< As it was chosen; the show's preset of the same id takes precedence.
    PresetRef m_announced;
    LayerId m_layer;
    QList<LayerId> m_alsoSelected;
    bool m_soloing = false;
    /// For each layer and type of shape, the layer as it was when it last had that type.
    std::map<std::tuple<PresetId, LayerId, std::size_t>, Layer> m_formerShapes;
    /// Presets that the user has renamed. Their names are kept, even if they look like built-in names.
    QSet<PresetId> m_renamed;
};

} // namespace kamuro

Q_DECLARE_OPERATORS_FOR_FLAGS(kamuro::PresetEditor::Parts)
