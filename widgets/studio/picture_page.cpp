#include "widgets/studio/picture_page.h"

#include "core/base/file_types.h"
#include "core/shapes/import/picture_import.h"
#include "core/shapes/tracing.h"
#include "widgets/canvas/canvas_controller.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/prompts.h"
#include "widgets/controls/waiting.h"
#include "widgets/studio/picture_tool.h"
#include "widgets/studio/style_choice.h"
#include <QActionGroup>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace kamuro {
namespace {

enum class PaperChoice : std::uint8_t { Usual, None, White, Black, Border };

Paper paperFor(PaperChoice choice, const QImage& image)
{
    switch (choice) {
    case PaperChoice::Usual:
        return usualPaper(image);
    case PaperChoice::White:
        return Rgb{0xffffff};
    case PaperChoice::Black:
        return Rgb{0};
    case PaperChoice::Border:
        return borderColorOf(image);
    case PaperChoice::None:
        break;
    }
    return {};
}

} // namespace

PicturePage::PicturePage(const StudioContext& context)
    : FilePage(context, makeAction(nullptr, "choosePicture", tr("Choose a picture…"), "open"),
               fileFilter(tr("Pictures"), {FileKind::Drawing, FileKind::Photo})),
      m_style(makeStyleChoice(TraceStyle::Stipple)), m_ownColors(new QCheckBox(tr("Keep its colours"))),
      m_background(new QComboBox), m_tool(new PictureTool(this)), m_erasers(new QActionGroup(this))
{

    auto* options = new QHBoxLayout;
    options->addWidget(m_style);
    options->addWidget(m_ownColors, 1);
    column().addLayout(options);
    makeTools();
    column().addWidget(mistakeLabel());

    connect(m_style, &QComboBox::activated, this,
            [this](int index) { restyle(static_cast<TraceStyle>(index)); });
    connect(m_ownColors, &QCheckBox::clicked, this, [this](bool own) {
        presetEditor().editLayer(tr("Change colours"), [own](Layer& layer) {
            layer.colorBy = own ? ColorBy::Stroke : ColorBy::Layer;
            return success();
        });
    });
    connect(m_tool, &PictureTool::edited, this,
            [this](const form::Picture& picture) { apply(tr("Erase"), picture); });
}

void PicturePage::makeTools()
{
    using enum PaperChoice;
    m_background->setObjectName("pictureBackground");
    m_background->setAccessibleName(tr("Background"));
    m_background->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto& [choice, text] : {std::pair{Usual, tr("Automatic")},
                                       {None, tr("None")},
                                       {White, tr("White")},
                                       {Black, tr("Black")},
                                       {Border, tr("As the border")}})
        m_background->addItem(text, static_cast<int>(choice));
    filterFieldKeys(m_background);
    connect(m_background, &QComboBox::activated, this, [this] { traceAgain(tr("Change background"), {}); });
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(makeLabel(tr("Background"), "quiet"));
    row->addWidget(m_background, 1);
    m_erasers->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto addTool = [&](PictureTool::Erases erases, const char* name, const QString& title) {
        QAction* action = m_erasers->addAction(makeAction(this, name, title, name));
        action->setCheckable(true);
        row->addWidget(makeButton(action));
        connect(action, &QAction::triggered, this, [this, erases](bool on) {
            m_tool->setErases(erases);
            controller().setView(CanvasController::View::Preset);
            controller().useShapeTool(on ? m_tool : nullptr);
        });
    };
    addTool(PictureTool::Erases::Color, "dropper", tr("Drop the colour that you click"));
    addTool(PictureTool::Erases::Strokes, "eraser", tr("Erase strokes"));
    column().addLayout(row);
}

std::optional<Result<Form>> PicturePage::read(const QString& path)
{
    const auto traced = waitFor(window(), tr("Tracing the picture…"), std::bind_front(importPicture, path));
    if (!traced)
        return {};
    if (!*traced)
        return traced->error();
    warnOf(window(), tr("A part of the picture is missing."), (*traced)->warnings);
    m_image = (*traced)->image;
    m_imageName = (*traced)->picture.source;
    m_isPainted = false;
    m_background->setCurrentIndex(m_background->findData(static_cast<int>(PaperChoice::Usual)));
    return Form((*traced)->picture);
}

void PicturePage::putToolsDown()
{
    if (QAction* eraser = m_erasers->checkedAction()) {
        eraser->setChecked(false);
        controller().useShapeTool(nullptr);
    }
}

bool PicturePage::hasImage() const
{
    return isLastRead() && form<form::Picture>().source == m_imageName;
}

void PicturePage::restyle(TraceStyle style)
{
    auto picture = form<form::Picture>();
    const auto hasAreas = [](TraceStyle own) { return own == TraceStyle::Edges || own == TraceStyle::Fill; };
    // Switching between styles with areas needs no new trace, so erased parts stay erased.
    if (hasAreas(style) && hasAreas(styleOf(picture))) {
        picture.filled = style == TraceStyle::Fill;
        apply(tr("Change filling"), picture);
        return;
    }
    if (!hasImage()) {
        m_image = imageOf(picture);
        m_imageName = picture.source;
        m_isPainted = true;
        noteRead();
    }
    traceAgain(tr("Change filling"), style);
}

void PicturePage::traceAgain(const QString& label, std::optional<TraceStyle> style)
{
    const Paper paper =
        m_isPainted ? Paper()
                    : paperFor(static_cast<PaperChoice>(m_background->currentData().toInt()), m_image);
    auto picture =
        waitFor(window(), tr("Tracing the picture…"),
                [image = m_image, paper, style](const Progress&) { return traceImage(image, paper, style); });
    if (!picture)
        return;
    picture->source = m_imageName;
    apply(label, *picture);
}

void PicturePage::display()
{
    const Layer& layer = presetEditor().layer();
    const bool traced = layer.shape.is<form::Picture>();
    const auto picture = form<form::Picture>();
    showSource(traced ? picture.source : tr("SVG, PNG or JPEG"));
    m_style->setCurrentIndex(static_cast<int>(traced ? styleOf(picture) : TraceStyle::Edges));
    m_ownColors->setChecked(!traced || *layer.colorBy == ColorBy::Stroke);
    m_style->setEnabled(traced);
    m_ownColors->setEnabled(traced);
    m_background->setEnabled(traced && hasImage() && !m_isPainted);
    m_background->setToolTip(m_background->isEnabled()
                                 ? QString()
                                 : plainTip(tr("Choose the picture again to change its background.")));
    m_erasers->setEnabled(traced);
    m_tool->setLayer(layer, SkyPlane::ofOutline(layer, *presetEditor().preset(), wind()));
}

} // namespace kamuro
