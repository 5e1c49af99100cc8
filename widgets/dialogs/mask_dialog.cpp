#include "widgets/dialogs/mask_dialog.h"

#include "core/render/scenery/skyline.h"
#include "widgets/controls/controls.h"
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

constexpr QSize padRoom(900, 520);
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

MaskPad::MaskPad(const Photo& photo) : m_photo(photo.picture)
{
    setObjectName("maskPad");
    setAccessibleName(tr("Foreground"));
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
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
}

void MaskPad::clear()
{
    remember();
    m_mask.fill(Qt::black);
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

void MaskPad::stroke(const QMouseEvent& event)
{
    const bool erases = m_erases != event.buttons().testFlag(Qt::RightButton);
    QPainter painter(&m_mask);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(1.0 * m_mask.width() / width(), 1.0 * m_mask.height() / height());
    painter.setPen(QPen(erases ? Qt::black : Qt::white, m_brushWidth, Qt::SolidLine, Qt::RoundCap));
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
    if (m_pointer)
        painter.drawEllipse(*m_pointer, m_brushWidth / 2.0, m_brushWidth / 2.0);
}

void MaskPad::mousePressEvent(QMouseEvent* event)
{
    remember();
    m_pointer = event->position();
    stroke(*event);
}

void MaskPad::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton)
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
    for (const bool erases : {false, true}) {
        QAction* brush = erases ? makeAction(&dialog, "eraseMask", MaskPad::tr("Erase"), "eraser")
                                : makeAction(&dialog, "paintOnMask", MaskPad::tr("Paint"), "freehand");
        brushes->addAction(whenTriggered(brush, [=] { pad->setErasing(erases); }))->setCheckable(true);
        brush->setChecked(!erases);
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
        MaskPad::tr("What is tinted stands in front of the fireworks. The right button erases."), "quiet"));
    column->addLayout(tools);
    column->addWidget(pad, 0, Qt::AlignCenter);
    column->addWidget(buttons);
    return dialog.exec() == QDialog::Accepted ? std::optional(pad->mask()) : std::nullopt;
}

} // namespace kamuro
