#include "widgets/dialogs/mask_dialog.h"

#include "core/render/scenery/skyline.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/key_pointer.h"
#include "widgets/controls/prompts.h"
#include "widgets/controls/theme.h"
#include <QActionGroup>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>

namespace kamuro {
namespace {

constexpr QSize padRoom(900, 430);
constexpr QSize maskRoom(1920, 1920);
constexpr qsizetype mostUndoSteps = 30;

/// Asks before it closes with an edited mask.
class PaintingDialog : public QDialog {
public:
    PaintingDialog(QWidget* parent, const MaskPad& pad) : QDialog(parent), m_pad(pad) {}

    void reject() override
    {
        const std::optional<int> answer = m_pad.isEdited()
                                              ? ask(this, MaskPad::tr("Keep what you have painted?"), {},
                                                    {MaskPad::tr("Keep"), MaskPad::tr("Discard")})
                                              : 1;
        if (answer)
            done(*answer == 0 ? Accepted : Rejected);
    }

private:
    const MaskPad& m_pad;
};

} // namespace

MaskPad::MaskPad(const Photo& photo) : m_photo(photo.picture), m_isGuess(photo.mask.isNull())
{
    setObjectName("maskPad");
    setAccessibleName(tr("Foreground"));
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    new KeyPointer(this);
    setFixedSize(m_photo.size().scaled(padRoom, Qt::KeepAspectRatio).expandedTo({1, 1}));
    m_shown = m_photo.scaled(size() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QSize maskSize = m_photo.size().scaled(maskRoom, Qt::KeepAspectRatio).expandedTo({1, 1});
    m_mask = photo.mask.isNull()
                 ? guessedForeground(m_photo, maskSize)
                 : photo.mask.scaled(maskSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                       .convertToFormat(QImage::Format_Grayscale8);
}

void MaskPad::remember()
{
    m_earlier.append(m_mask);
    if (m_earlier.size() > mostUndoSteps)
        m_earlier.removeFirst();
    update();
}

void MaskPad::guess()
{
    remember();
    m_mask = guessedForeground(m_photo, m_mask.size());
    m_isGuess = true;
}

void MaskPad::clear()
{
    remember();
    m_mask.fill(Qt::black);
    m_isGuess = true;
}

void MaskPad::undo()
{
    if (!m_earlier.isEmpty())
        m_mask = m_earlier.takeLast();
    update();
}

void MaskPad::setBrushWidth(int pixels)
{
    m_brushWidth = pixels;
    update();
}

void MaskPad::pickSky(QPointF point)
{
    const QImage picked =
        foregroundBeside(m_photo, {point.x() / width(), point.y() / height()}, m_mask.size());
    // The first pick takes the place of a guess. Any other adds to the sky.
    QPainter painter(&m_mask);
    painter.setCompositionMode(m_isGuess ? QPainter::CompositionMode_Source
                                         : QPainter::CompositionMode_Darken);
    painter.drawImage(0, 0, picked);
    m_isGuess = false;
}

void MaskPad::stroke(const QMouseEvent& event)
{
    const bool erases = (m_tool == Tool::Erase) != event.buttons().testFlag(Qt::RightButton);
    QPainter painter(&m_mask);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(1.0 * m_mask.width() / width(), 1.0 * m_mask.height() / height());
    painter.setPen(QPen(erases ? Qt::black : Qt::white, m_brushWidth, Qt::SolidLine, Qt::RoundCap));
    m_isGuess = false;
    painter.drawPoint(event.position());
    painter.drawLine(m_pointer.value_or(event.position()), event.position());
}

void MaskPad::paintEvent(QPaintEvent* /*event*/)
{
    QImage tint(m_mask.constBits(), m_mask.width(), m_mask.height(), m_mask.bytesPerLine(),
                QImage::Format_Indexed8);
    QList<QRgb> colors;
    for (int level = 0; level < 256; ++level)
        colors.append(theme::faded(theme::accent, 0.42 * level / 255).rgba());
    tint.setColorTable(colors);
    QPainter painter(this);
    painter.drawImage(rect(), m_shown);
    painter.drawImage(rect(), tint);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::text);
    if (m_pointer && m_tool != Tool::PickSky)
        painter.drawEllipse(*m_pointer, m_brushWidth / 2.0, m_brushWidth / 2.0);
}

void MaskPad::mousePressEvent(QMouseEvent* event)
{
    remember();
    m_pointer = event->position();
    if (m_tool == Tool::PickSky)
        pickSky(event->position());
    else
        stroke(*event);
}

void MaskPad::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton && m_tool != Tool::PickSky)
        stroke(*event);
    m_pointer = event->position();
    update();
}

void MaskPad::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    update();
}

std::optional<QImage> askMask(QWidget* parent, const Photo& photo)
{
    auto* pad = new MaskPad(photo);
    PaintingDialog dialog(parent, *pad);
    dialog.setWindowTitle(MaskPad::tr("Paint the foreground"));
    auto* tools = new QHBoxLayout;
    auto* brushes = new QActionGroup(&dialog);
    using enum MaskPad::Tool;
    for (const auto& [tool, brush] :
         {std::pair{PickSky, makeAction(&dialog, "pickSky", MaskPad::tr("Pick the sky"), "pointer")},
          {Paint, makeAction(&dialog, "paintOnMask", MaskPad::tr("Paint"), "freehand")},
          {Erase, makeAction(&dialog, "eraseMask", MaskPad::tr("Erase"), "eraser")}}) {
        brushes->addAction(whenTriggered(brush, [pad, own = tool] { pad->setTool(own); }))
            ->setCheckable(true);
        brush->setChecked(tool == PickSky);
        tools->addWidget(makeButton(brush, "button"));
    }
    auto* width = new QSlider(Qt::Horizontal);
    width->setAccessibleName(MaskPad::tr("Width of the brush"));
    width->setToolTip(width->accessibleName());
    width->setRange(2, 120);
    QObject::connect(width, &QSlider::valueChanged, pad, &MaskPad::setBrushWidth);
    width->setValue(24);
    tools->addWidget(width, 1);
    for (QAction* action :
         {whenTriggered(makeAction(&dialog, "guessSkyline", MaskPad::tr("Guess the skyline")),
                        [=] { pad->guess(); }),
          whenTriggered(makeAction(&dialog, "clearMask", MaskPad::tr("Clear")), [=] { pad->clear(); }),
          whenTriggered(makeAction(&dialog, "undoMask", MaskPad::tr("Undo"), "undo", {Qt::CTRL | Qt::Key_Z}),
                        [=] { pad->undo(); })})
        tools->addWidget(makeButton(action, "button"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(makeLabel(
        MaskPad::tr(
            "Click the sky, and each further part of it. What is tinted stands in front of the fireworks."),
        "quiet"));
    column->addLayout(tools);
    column->addWidget(pad, 0, Qt::AlignCenter);
    column->addWidget(buttons);
    return dialog.exec() == QDialog::Accepted ? std::optional(pad->mask()) : std::nullopt;
}

} // namespace kamuro
