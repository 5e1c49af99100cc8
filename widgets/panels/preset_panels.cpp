#include "widgets/panels/preset_panels.h"

#include "core/model/preset/figure_defaults.h"
#include "core/presets/meteors.h"
#include "core/shapes/spots.h"
#include "widgets/controls/controls.h"
#include "widgets/fields/changes_editor.h"
#include "widgets/panels/cake_picture.h"
#include "widgets/panels/shape_picker.h"
#include "widgets/panels/style_picker.h"

namespace kamuro {

ShapePanel::ShapePanel(Workbench& bench, Library& ownStyles)
    : Panel(bench), m_picker(new ShapePicker), m_styles(new StylePicker(bench, ownStyles)),
      m_suggestion(makeButton(makeAction(this, "useSuggestedStars", {}), "button")),
      m_studio(makeButton(makeAction(this, "openStudio", tr("Open in the studio"), "rename"), "button"))
{
    add(m_picker);
    add(m_styles);
    const Binding<Meteors> meteors{
        [&bench] {
            return bench.layer().isMeteors() ? std::vector{meteorsOf(bench.layer())} : std::vector<Meteors>();
        },
        [&bench](const QString& label, const std::function<Failure(Meteors&)>& change) {
            bench.editLayer(label, [&](Layer& layer) {
                Meteors edited = meteorsOf(layer);
                const Failure failure = change(edited);
                setMeteors(layer, edited);
                return failure;
            });
        }};
    m_meteors = addForm(new FieldForm(bench.document(), meteorFields(), Section::Shape, meteors));
    m_meteors->setHeading(tr("Meteors"));
    addLayerForm(Section::Shape);
    add(m_suggestion);
    add(m_studio);
    connect(m_picker, &ShapePicker::picked, this, [this, &bench](int type) {
        if (kamuro::Shape{alternativeAt<Form>(type)}.isOwn())
            emit studioWanted(type);
        else
            bench.switchShape(type);
        refresh();
    });
    connect(m_studio, &QToolButton::clicked, this,
            [this, &bench] { emit studioWanted(static_cast<int>(bench.layer().shape.form.index())); });
    connect(m_suggestion, &QToolButton::clicked, this, [&bench] {
        bench.editLayer(tr("Use the suggested stars"), [](Layer& layer) {
            layer.stars.automatic = true;
            return Failure{};
        });
    });
}

void ShapePanel::refresh()
{
    Panel::refresh();
    const Layer& layer = bench().layer();
    m_picker->setType(static_cast<int>(layer.shape.form.index()));
    m_styles->refresh();
    m_studio->setVisible(layer.shape.isOwn());
    m_meteors->setVisible(layer.isMeteors());
    Layer measured = layer;
    const bool isCounted = layer.shape.isFigure() && !layer.stars.automatic;
    if (isCounted)
        measured.shape.detail = detailOf(layer.shape);
    const int readable = isCounted ? usualStars(measured, *bench().preset()) : 0;
    m_suggestion->defaultAction()->setText(tr("Use %n star(s), to read clearly", nullptr, readable));
    m_suggestion->setVisible(readable > 0 && layer.depth == 0 && !layer.motion.onSpring() &&
                             (*layer.stars < 0.7 * readable || *layer.stars > 2 * readable));
}

StarsPanel::StarsPanel(Workbench& bench)
    : Panel(bench), m_fire(addLayerForm(Section::Fire)),
      m_changes(addLayerForm(Section::Stars)->findChild<ChangesEditor*>())
{
    m_fire->setHeading(tr("Fire of the figure"));
    addPresetForm(Section::Stars);
}

void StarsPanel::refresh()
{
    Panel::refresh();
    m_fire->setVisible(bench().layer().canHaveFire());
    m_changes->setStart(bench().layer().color, bench().layer().blend);
}

PhysicsPanel::PhysicsPanel(Workbench& bench, QAction* record)
    : Panel(bench), m_record(makeButton(record, "button"))
{
    addPresetForm(Section::Physics);
    addLayerForm(Section::Physics);
    add(m_record);
}

void PhysicsPanel::refresh()
{
    Panel::refresh();
    m_record->setVisible(bench().layer().motion.onSpring());
}

CakePanel::CakePanel(Workbench& bench)
    : Panel(bench), m_picture(new CakePicture(bench)), m_help(makeLabel({}, "quiet"))
{
    // Above the rows, which come and go as a drag makes the cake a custom one.
    add(m_picture);
    add(m_help);
    addPresetForm(Section::Cake);
    m_help->setWordWrap(true);
    m_effectForm = addLayerForm(Section::Cake);
}

void CakePanel::refresh()
{
    Panel::refresh();
    const bool isCake = bench().preset()->cake.isCake();
    m_picture->setEnabled(isCake);
    m_picture->update();
    m_effectForm->setVisible(isCake && bench().layer().depth == 0);
    m_help->setText(isCake
                        ? tr("Drag a shot to move it, double-click to add one, and right-click one for more.")
                        : tr("Pick a pattern to fire this effect many times on one fuse."));
}

} // namespace kamuro
