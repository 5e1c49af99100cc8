#include "widgets/studio/studio.h"

#include "core/base/file_types.h"
#include "widgets/controls/controls.h"
#include "widgets/studio/drawing_page.h"
#include "widgets/studio/formula_page.h"
#include "widgets/studio/model_page.h"
#include "widgets/studio/picture_page.h"
#include "widgets/studio/text_page.h"

#include <QBoxLayout>
#include <QStackedLayout>

namespace kamuro {

Studio::Studio(PresetEditor& presetEditor, CanvasController& controller, QAction* countdown)
    : m_presetEditor(presetEditor), m_controller(controller), m_countdown(countdown),
      m_title(makeLabel({}, "heading")), m_stack(new QStackedLayout)
{
    setObjectName("studio");
    auto* close = makeAction(this, "closeStudio", tr("Close the studio"), "close");
    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(makeButton(close));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 0, 6, 6);
    column->setSpacing(2);
    column->addLayout(top);
    column->addLayout(m_stack, 1);

    connect(close, &QAction::triggered, this, [this] {
        m_closed = true;
        refresh();
    });
    connect(&presetEditor, &PresetEditor::changed, this, &Studio::refresh);
    connect(&controller, &CanvasController::viewChanged, this, &Studio::refresh);
    hide();
}

StudioPage& Studio::pageFor(int type)
{
    StudioPage*& page = m_pages[type];
    if (page == nullptr) {
        page = std::visit(
            Visitor{[this](const form::Formula&) -> StudioPage* { return new FormulaPage(m_presetEditor); },
                    [this](const form::Drawing&) -> StudioPage* { return new DrawingPage(m_presetEditor); },
                    [this](const form::Text&) -> StudioPage* {
                        return new TextPage(m_presetEditor, m_countdown);
                    },
                    [this](const form::Model&) -> StudioPage* { return new ModelPage(m_presetEditor); },
                    [this](const auto&) -> StudioPage* { return new PicturePage(m_presetEditor); }},
            alternativeAt<Form>(type));
        m_stack->addWidget(page);
    }
    return *page;
}

void Studio::open(int type)
{
    m_closed = false;
    m_presetEditor.switchShape(type);
    m_intent = {m_presetEditor.layer().id, m_presetEditor.layer().shape.form.index(), type};
    m_controller.setView(CanvasController::View::Preset);
    refresh();
    pageFor(type).begin();
}

void Studio::takeFile(const QString& path)
{
    const auto type = static_cast<int>(
        fileTypeOf(path).kind == FileKind::Model ? indexIn<Form, form::Model> : indexIn<Form, form::Picture>);
    auto& page = dynamic_cast<FilePage&>(pageFor(type));
    if (page.take(path, !page.isVisible()))
        open(type);
}

void Studio::refresh()
{
    const Layer& layer = m_presetEditor.layer();
    if (m_intent.layer != layer.id || m_intent.typeBefore != layer.shape.form.index())
        m_intent = {};
    const int type = m_intent.layer ? m_intent.type : static_cast<int>(layer.shape.form.index());
    const bool wanted = !m_closed && m_controller.view() == CanvasController::View::Preset &&
                        Shape{alternativeAt<Form>(type)}.isOwn();
    if (wanted) {
        m_title->setText(tr("Shape studio: %1").arg(fieldText(shapeTypes().withValue(type)->label)));
        m_stack->setCurrentWidget(&pageFor(type));
    }
    if (!wanted && isAncestorOf(window()->focusWidget()))
        parentWidget()->setFocus();
    setVisible(wanted);
    if (wanted)
        pageFor(type).follow();
}

} // namespace kamuro
