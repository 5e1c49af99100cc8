#include "app/actions/site_actions.h"

#include "core/base/limits.h"
#include "core/model/show/names.h"
#include "core/site/position_edits.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/prompts.h"
#include "widgets/dialogs/mask_dialog.h"
#include "widgets/fields/options_dialog.h"
#include <QBoxLayout>

namespace kamuro {

SiteActions::SiteActions(SiteSelection& site, Canvas& canvas, QWidget* window)
    : QObject(window),

      addStructure(whenTriggered(makeAction(this, "addStructure", tr("Add a str&ucture…")),
                                 [this] { askStructure(); })),
      layOut(
          whenTriggered(makeAction(this, "layOut", tr("Lay &out the positions…")), [this] { askLayout(); })),
      remove(whenTriggered(
          makeAction(this, "removeFromSite", tr("Remove the selection from the site"), "delete"),
          [this] { removeSelection(); })),
      paintMask(whenTriggered(makeAction(this, "paintMask", tr("Pick the sky, or paint the &foreground…")),
                              [this] { askForeground(); })),
      m_site(site), m_window(window), m_plan(new PlanView(site, canvas))
{

    addStructure->setIconText(tr("Structure…"));
    layOut->setIconText(tr("Lay out…"));
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins(4, 0, 4, 4);
    row->addWidget(makeButton(addStructure, "button"));
    row->addWidget(makeButton(layOut, "button"));
    row->addStretch();
    row->addWidget(makeButton(remove));
    m_pane = columnOf({row->parentWidget(), m_plan}, m_plan);

    const auto follow = [this] {
        remove->setEnabled(!m_site.positions().isEmpty() || !m_site.structures().isEmpty());
        paintMask->setEnabled(m_site.document().show().settings.scene.isPhoto());
    };
    connect(&site, &SiteSelection::changed, m_pane, follow);
    onChange(site.document(), ShowPart::Settings, m_pane, follow);
    connect(m_plan, &PlanView::opened, this, &SiteActions::opened);
    connect(m_plan, &PlanView::deleteWanted, remove, &QAction::trigger);
    follow();
}

void SiteActions::askStructure()
{
    Field<NewStructure> type =
        field("structure", &NewStructure::type, structureTypes(), QT_TRANSLATE_NOOP("Field", "Structure"),
              QT_TRANSLATE_NOOP("Field", "What it is"))
            .in(Section::Options);
    type.setWith([](NewStructure& options, const Value& value) {
        options.type = static_cast<StructureType>(std::get<int>(value));
        options.positions = options.type == StructureType::Barge ? 5 : NewStructure().positions;
    });
    const Fields<NewStructure> fields{type, field("mounts", &NewStructure::positions,
                                                  kind::Count{{0, 200}, {0, 40}},
                                                  QT_TRANSLATE_NOOP("Field", "Positions"),
                                                  QT_TRANSLATE_NOOP("Field", "How many positions it carries"))
                                                .in(Section::Options)};
    if (!askOptions(m_window, tr("Add structure"),
                    tr("Its positions move with it. Drag it in the plan, and set its size and its lamps in "
                       "the panel."),
                    fields, m_newStructure))
        return;
    if (!m_site.document().apply(
            tr("Add structure"),
            withNewStructure(m_site.document().show(), m_newStructure.type, m_newStructure.positions)))
        return;
    m_site.selectStructure(m_site.document().show().structures.last().id);
    emit opened();
    m_plan->fit();
}

void SiteActions::askLayout()
{
    static const Fields<Layout> fields{
        field("layout", &Layout::shape,
              kind::Choice{{{Layout::Shape::Line, "line", QT_TRANSLATE_NOOP("Field", "Line")},
                            {Layout::Shape::Arc, "arc", QT_TRANSLATE_NOOP("Field", "Arc")},
                            {Layout::Shape::Circle, "circle", QT_TRANSLATE_NOOP("Field", "Circle")},
                            {Layout::Shape::Grid, "grid", QT_TRANSLATE_NOOP("Field", "Grid")}}},
              QT_TRANSLATE_NOOP("Field", "Shape"),
              QT_TRANSLATE_NOOP("Field", "How the positions stand, as seen from above"))
            .in(Section::Options),
        field("count", &Layout::count, kind::Count{{1, 400}, {2, 40}}, QT_TRANSLATE_NOOP("Field", "How many"),
              QT_TRANSLATE_NOOP("Field", "Positions are added or removed until there are so many"))
            .in(Section::Options),
        field("rows", &Layout::rows, kind::Count{{2, 20}, {2, 8}},
              QT_TRANSLATE_NOOP("Field", "Rows of the grid"),
              QT_TRANSLATE_NOOP("Field", "How many stand behind each other"))
            .in(Section::Options)
            .when([](const Layout& layout) { return layout.shape == Layout::Shape::Grid; }),
        field("width", &Layout::width, kind::Number{{1, 5000}, Unit::Metres, 0, {10, 600}},
              QT_TRANSLATE_NOOP("Field", "Width"),
              QT_TRANSLATE_NOOP("Field", "From the leftmost to the rightmost"))
            .in(Section::Options),
        field("rowName", &Layout::name, kind::Text{limits::nameLength - 4},
              QT_TRANSLATE_NOOP("Field", "Name"),
              QT_TRANSLATE_NOOP("Field", "The positions get this name, with a number for their order"))
            .in(Section::Options)};

    const Show& show = m_site.document().show();
    const bool isSelection = m_site.positions().size() > 1 && m_site.structure() == nullptr;
    QSet<PositionId> chosen;
    Box around;
    QSet<QString> groups;
    for (const Position& position : show.positions) {
        if (isSelection ? m_site.positions().contains(position.id) : !position.structure) {
            chosen.insert(position.id);
            around.add(position.place());
            groups.insert(position.group);
        }
    }
    if (chosen.size() > 1) {
        m_layout.count = std::min<int>(static_cast<int>(chosen.size()), 400);
        m_layout.width = std::clamp(std::round(std::max(around.size().x, around.size().z)), 10.0, 5000.0);
    }
    QStringList taken;
    for (const Position& position : show.positions)
        taken.append(chosen.contains(position.id) ? QString() : position.name.section(u' ', 0, -2));
    m_layout.name =
        freeName(groups.size() == 1 && !groups.begin()->isEmpty() ? *groups.begin() : tr("Row"), taken);
    if (!askOptions(m_window, tr("Lay out"),
                    isSelection
                        ? tr("The selected positions are set out anew, and keep their cues.")
                        : tr("All positions that are on no structure are set out anew, and keep their cues."),
                    fields, m_layout))
        return;
    if (!m_site.document().apply(tr("Lay out"), withLayout(m_site.document().show(), chosen, m_layout)))
        return;
    m_site.selectPositions(positionsInRow(m_site.document().show(), m_layout.name));
    emit opened();
    m_plan->fit();
}

void SiteActions::removeSelection()
{
    m_site.document().cancelDrag();
    Show show = m_site.document().show();
    // When a structure is removed, its positions that have cues are kept, on the ground.
    QSet<PositionId> gone = m_site.positions();
    gone.removeIf([&](PositionId id) {
        return m_site.structures().contains(show.position(id)->structure) &&
               m_site.document().schedule().cuesAt(id) > 0;
    });
    show = withoutPositions(show, gone);
    for (const StructureId structure : m_site.structures())
        show = withoutStructure(show, structure);
    m_site.document().apply(m_site.structures().isEmpty() ? tr("Remove positions") : tr("Remove structure"),
                            show);
}

void SiteActions::askForeground()
{
    const Photo photo = readPhoto(m_site.document().show().settings.scene);
    if (photo.picture.isNull()) {
        tell(m_window, tr("There is no photo to paint on."),
             checkPhoto(m_site.document().show().settings.scene).errorMessage());
        return;
    }
    if (const std::optional<QImage> mask = askMask(m_window, photo)) {
        Show next = m_site.document().show();
        next.settings.scene.paintedMask = paintedMaskOf(*mask);
        m_site.document().apply(tr("Paint the foreground"), next);
    }
}

} // namespace kamuro
