#include "widgets/panels/preset_panels.h"

#include "core/model/preset/figure_defaults.h"
#include "core/presets/meteors.h"
#include "core/shapes/spots.h"
#include "widgets/controls/controls.h"
#include "widgets/fields/changes_editor.h"
#include "widgets/panels/cake_picture.h"
#include "widgets/panels/shape_picker.h"
#include "widgets/panels/style_picker.h"
#include "widgets/studio/studio.h"

namespace kamuro {

ShapePanel::ShapePanel(PresetEditor& presetEditor, Library& ownStyles, Studio* studio)
    : PresetPanel(presetEditor), m_picker(new ShapePicker),
      m_styles(new StylePicker(presetEditor, ownStyles)),
      m_suggestion(makeButton(makeAction(this, "useSuggestedStars", {}), "button")), m_studio(studio)
{
    add(m_picker);
    add(studio);
    add(m_styles);
    const Binding<Meteors> meteors{
        [&presetEditor] {
            return presetEditor.layer().isMeteors() ? std::vector{meteorsOf(presetEditor.layer())}
                                                    : std::vector<Meteors>();
        },
        [&presetEditor](const QString& label, const std::function<Result<>(Meteors&)>& change) {
            presetEditor.editLayer(label, [&](Layer& layer) {
                Meteors edited = meteorsOf(layer);
                const Result<> result = change(edited);
                setMeteors(layer, edited);
                return result;
            });
        }};
    addForm(new FieldForm(presetEditor.document(), meteorFields(), Section::Shape, meteors), tr("Meteors"));
    addLayerForm(Section::Shape, tr("Size and stars"));
    add(m_suggestion);
    addLayerForm(Section::Morph, tr("The way to this figure"));
    addLayerForm(Section::Hold, tr("Hold in the sky"));
    addLayerForm(Section::Animation, tr("Animation"));

    connect(m_picker, &ShapePicker::picked, this, [this, &presetEditor](int type) {
        if (kamuro::Shape{alternativeAt<Form>(type)}.isOwn())
            m_studio->open(type);
        else {
            m_studio->dropChoice();
            presetEditor.switchShape(type);
        }
        refresh();
    });
    connect(m_suggestion, &QToolButton::clicked, this, [&presetEditor] {
        presetEditor.editLayer(tr("Use the suggested stars"), [](Layer& layer) {
            layer.stars.automatic = true;
            return success();
        });
    });
}

void ShapePanel::refresh()
{
    PresetPanel::refresh();
    const Layer& layer = presetEditor().layer();
    m_picker->setType(m_studio->type());
    m_styles->refresh();

    Layer measured = layer;
    const bool isCounted = layer.shape.isFigure() && !layer.stars.automatic;
    if (isCounted)
        measured.shape.detail = detailOf(layer.shape);
    const int readable = isCounted ? usualStars(measured, *presetEditor().preset()) : 0;
    m_suggestion->defaultAction()->setText(tr("Use %n star(s), to read clearly", nullptr, readable));
    m_suggestion->setVisible(readable > 0 && layer.depth == 0 && !layer.motion.onSpring() &&
                             (*layer.stars < 0.7 * readable || *layer.stars > 2 * readable));
}

StarsPanel::StarsPanel(PresetEditor& presetEditor) : PresetPanel(presetEditor)
{
    addLayerForm(Section::Color, tr("Colour"));
    m_changes = addLayerForm(Section::ColorChange, tr("Change of colour"))->findChild<ChangesEditor*>();
    addLayerForm(Section::Fire, tr("Fire of the figure"));
    addLayerForm(Section::Stars, tr("Stars"));
    addLayerForm(Section::Sparks, tr("Sparks"));
    addPresetForm(Section::Stars, tr("Look"));
}

void StarsPanel::refresh()
{
    PresetPanel::refresh();

    m_changes->setStart(presetEditor().layer().color, presetEditor().layer().blend);
}

PhysicsPanel::PhysicsPanel(PresetEditor& presetEditor, QAction* record)
    : PresetPanel(presetEditor), m_record(makeButton(record, "button"))
{
    addLayerForm(Section::Motion, tr("Flight of the stars"));
    add(m_record);
    addLayerForm(Section::Emission, tr("How they leave"));
    addLayerForm(Section::Wheel, tr("Turning wheel"));
    addPresetForm(Section::Lift, tr("Lift"));
}

void PhysicsPanel::refresh()
{
    PresetPanel::refresh();
    m_record->setVisible(presetEditor().layer().motion.onSpring());
}

CakePanel::CakePanel(PresetEditor& presetEditor)
    : PresetPanel(presetEditor), m_picture(new CakePicture(presetEditor)), m_help(makeLabel({}, "quiet"))
{
    // Above the rows, which appear and disappear when a drag makes the cake a custom one.
    add(m_picture);
    add(m_help);
    addPresetForm(Section::Cake, tr("Cake"));
    m_help->setWordWrap(true);
    addLayerForm(Section::Cake, tr("This layer in the cake"));
}

void CakePanel::refresh()
{
    PresetPanel::refresh();
    const bool isCake = presetEditor().preset()->cake.isCake();
    m_picture->setEnabled(isCake);
    m_picture->update();

    m_help->setText(isCake
                        ? tr("Drag a shot to move it, double-click to add one, and right-click one for more.")
                        : tr("Pick a pattern to fire this effect many times on one fuse."));
}

} // namespace kamuro
