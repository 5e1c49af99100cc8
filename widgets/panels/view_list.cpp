#include "widgets/panels/view_list.h"

#include "core/model/show/names.h"
#include "core/site/camera_edits.h"
#include "widgets/controls/controls.h"
#include "widgets/fields/field_form.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

namespace kamuro {

ViewList::ViewList(Document& document, const std::function<void(const Pose&)>& look)
    : m_document(document), m_look(look), m_names(new QComboBox),
      m_remove(makeAction(this, "removeView", tr("Remove this view"), "delete"))
{
    m_names->setObjectName("views");
    m_names->setAccessibleName(tr("Named views"));
    m_names->setPlaceholderText(tr("No named views"));
    m_names->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    filterFieldKeys(m_names);
    const auto current = [this] {
        return m_names->currentIndex() >= 0 ? std::vector{views().at(m_names->currentIndex())}
                                            : std::vector<NamedView>();
    };
    const auto edit = [this](const QString& label, const std::function<Result<>(NamedView&)>& change) {
        if (m_names->currentIndex() < 0)
            return;
        NamedView view = views().at(m_names->currentIndex());
        const Result<> result = change(view);
        if (m_document.apply(label, result ? withView(m_document.show(), m_names->currentIndex(), view)
                                           : Result<Show>(result.error())))
            lookFromCurrent();
    };
    m_form = new FieldForm(document, viewFields(), Section::Camera, Binding<NamedView>{current, edit});
    m_form->setObjectName("view");
    auto* row = new QHBoxLayout;
    row->addWidget(m_names, 1);
    row->addWidget(makeButton(
        whenTriggered(makeAction(this, "addView", tr("Add a view"), "add"), [this] { add(); }), "flat"));
    row->addWidget(makeButton(m_remove));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(m_form);
    connect(m_names, &QComboBox::activated, this, [this] {
        refresh();
        lookFromCurrent();
    });
    whenTriggered(m_remove, [this] {
        Show next = m_document.show();
        next.settings.camera.views.removeAt(m_names->currentIndex());
        m_document.apply(tr("Remove view"), next);
    });
    onChange(document, ShowPart::Settings, this, [this] { refresh(); });
    refresh();
}

void ViewList::add()
{
    constexpr double eyeHeight = 2;
    Show next = m_document.show();
    const Framing& framing = next.settings.framing;
    QStringList taken;
    for (const NamedView& view : views())
        taken.append(view.name);
    const Vec3 eye{std::round(framing.x + 0.3 * framing.width), eyeHeight, std::round(0.7 * framing.width)};
    next.settings.camera.views.append({poseFrom(eye, next.settings), freeName(tr("My view"), taken)});
    if (!m_document.apply(tr("Add a view"), next))
        return;
    m_names->setCurrentIndex(m_names->count() - 1);
    refresh();
    lookFromCurrent();
}

void ViewList::lookFromCurrent() const
{
    m_look(views().at(m_names->currentIndex()));
}

void ViewList::refresh()
{
    const int current = m_names->currentIndex();
    m_names->clear();
    for (const NamedView& view : views())
        m_names->addItem(view.name);
    m_names->setCurrentIndex(std::min(std::max(0, current), m_names->count() - 1));
    m_remove->setEnabled(!views().isEmpty());
    m_form->refresh();
    m_form->setVisible(!views().isEmpty());
    setEnabled(!m_document.show().settings.scene.isPhoto());
}

} // namespace kamuro
