#include "core/document/preset_editor.h"

#include "core/document/selection.h"
#include "core/model/preset/figure_defaults.h"
#include "core/model/show/names.h"
#include "core/presets/grid.h"
#include "core/presets/layer_edits.h"
#include "core/presets/preset_edits.h"
#include "core/presets/recoloring.h"
#include "core/presets/shape_edits.h"

namespace kamuro {

PresetEditor::PresetEditor(const Selection& selection, PresetRef first)
    : m_document(selection.document()), m_preset(std::move(first))
{
    choosePreset(m_preset);
    connect(&selection, &Selection::presetSelected, this, [this](const PresetRef& selected) {
        if (selected != preset())
            choosePreset(selected);
    });
    onChange(m_document, ShowPart::Presets, this, [this] {
        if (preset() != m_announced)
            announcePreset();
    });
    connect(&m_document, &Document::replaced, this, [this] {
        m_formerShapes.clear();
        choosePreset(m_document.show().presets.value(0, m_preset));
    });
}

void PresetEditor::announcePreset()
{
    m_announced = preset();
    emit changed(Part::Preset);
}

PresetRef PresetEditor::preset() const
{
    return presetIsInShow() ? m_document.show().preset(m_preset->id) : m_preset;
}

bool PresetEditor::presetIsInShow() const
{
    return m_document.show().preset(m_preset->id) != nullptr;
}

const Layer& PresetEditor::layer() const
{
    const Preset& current = *preset();
    const Layer* chosen = current.layer(m_layer);
    return chosen != nullptr ? *chosen : current.layers.front();
}

void PresetEditor::choosePreset(const PresetRef& preset)
{
    Q_ASSERT(preset && !preset->layers.empty());
    const PresetRef chosen = counterpartIn(m_document.show(), preset);
    m_soloing = m_soloing && chosen->id == m_preset->id;
    m_preset = chosen;
    announcePreset();
}

QList<LayerId> PresetEditor::selectedLayers() const
{
    QList<LayerId> layers{layer().id};
    for (const LayerId other : m_alsoSelected) {
        if (!layers.contains(other) && preset()->layer(other) != nullptr)
            layers.append(other);
    }
    return layers;
}

void PresetEditor::chooseLayer(LayerId layer, const QList<LayerId>& alsoSelected)
{
    m_layer = layer;
    m_alsoSelected = alsoSelected;
    emit changed(Part::CurrentLayer);
}

void PresetEditor::setSoloing(bool soloing)
{
    m_soloing = soloing;
    emit changed(Part::Solo);
}

bool PresetEditor::editPreset(const QString& label, const std::function<Result<>(Preset&)>& edit)
{
    Preset edited = *preset();
    const Result<> result = edit(edited);
    if (result && edited == *preset())
        return true;
    if (const QString name = followingName(*preset(), edited);
        edited.name == preset()->name && name != edited.name && !m_renamed.contains(edited.id)) {
        QStringList taken = namesOf(m_document.show().presets);
        taken.removeOne(edited.name);
        edited.name = freeName(name, taken);
    }
    if (!m_document.apply(label,
                          result ? withPreset(m_document.show(), edited) : Result<Show>(result.error())))
        return false;
    emit presetEdited();
    return true;
}

bool PresetEditor::editLayers(const QString& label, const QList<LayerId>& layers,
                              const std::function<Result<>(Layer&)>& edit)
{
    return editPreset(label, [&](Preset& preset) -> Result<> {
        for (const LayerId id : layers) {
            Layer& edited = *preset.layer(id);
            const double usual = usualBrightness(edited.shape);
            const bool wasUsual = edited.brightness == usual;
            if (Result<> result = edit(edited); !result)
                return result;
            // A default brightness follows the shape.
            if (wasUsual && edited.brightness == usual)
                edited.brightness = usualBrightness(edited.shape);
        }
        return {};
    });
}

bool PresetEditor::editSelected(const QString& label, const std::function<Result<>(Layer&)>& edit)
{
    return editLayers(label, selectedLayers(), edit);
}

bool PresetEditor::editWholeLayers(const QString& label, const std::function<Result<>(Layer&)>& edit)
{
    QList<LayerId> owners;
    for (const LayerId id : selectedLayers()) {
        if (const LayerId owner = preset()->ownerOf(id); !owners.contains(owner))
            owners.append(owner);
    }
    return editLayers(label, owners, edit);
}

bool PresetEditor::editLayer(const QString& label, const std::function<Result<>(Layer&)>& edit)
{
    const Layer before = layer();
    const bool applied = editLayers(label, {before.id}, edit);
    if (const std::size_t type = before.shape.form.index(); type != layer().shape.form.index())
        m_formerShapes[{m_preset->id, before.id, type}] = before;
    return applied;
}

void PresetEditor::switchShape(std::size_t type)
{
    const auto former = m_formerShapes.find({m_preset->id, layer().id, type});
    const bool hadIt = former != m_formerShapes.end();
    const Shape shape = hadIt ? former->second.shape : Shape{newForm(type)};
    if ((!hadIt && needsInput(type)) || type == layer().shape.form.index())
        return;
    editLayer(tr("Change shape"), [&](Layer& edited) {
        const Result<> result = shape.isOnGrid() && !hadIt ? setFormOnGrid(edited, shape.form, *preset())
                                                           : setForm(edited, shape.form);
        if (!hadIt) {
            encircleSibling(edited, *preset());
            return result;
        }
        // Restores the values that a change of shape makes automatic.
        const Layer& was = former->second;
        edited.stars = was.stars;
        edited.size = was.size;
        edited.scatter = was.scatter;
        edited.shape.body = was.shape.body;
        if (shape.isOwn() || layer().shape.isOwn()) {
            edited.colorBy = was.colorBy;
            edited.diameter = was.diameter;
            edited.offset = was.offset;
        }
        return result;
    });
}

bool PresetEditor::renamePreset(const QString& name)
{
    Preset renamed = *preset();
    renamed.name = name.simplified();
    m_renamed.insert(renamed.id);
    return renamed == *preset() ||
           m_document.apply(tr("Rename preset"), withPreset(m_document.show(), renamed));
}

void PresetEditor::addPreset(const QString& label, const Preset& preset)
{
    const PresetRef copy = copyOf(preset, preset.name);
    if (m_document.apply(label, withPreset(m_document.show(), *copy))) {
        choosePreset(copy);
        emit presetEdited();
    }
}

} // namespace kamuro
