#include "widgets/fields/color_picker.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/document/gesture.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"
#include "widgets/fields/color_pad.h"

#include <QBoxLayout>
#include <QDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>
#include <QSlider>
#include <QToolButton>

namespace kamuro {
namespace {

constexpr auto recentColorsKey = "colors/recent";
constexpr int dotsInRow = 9;

struct Flame {
    Rgb color;
    QString name;
};

QList<Flame> flameColors()
{
    return {{{0xff002f}, Tr::tr("Strontium red")}, {{0xff8900}, Tr::tr("Sodium yellow")},
            {{0xffc070}, Tr::tr("Gold")},          {{0xbfff40}, Tr::tr("Barium lime")},
            {{0x00ff90}, Tr::tr("Barium green")},  {{0x5258ff}, Tr::tr("Copper blue")},
            {{0xff29e2}, Tr::tr("Magenta")},       {{0xf0f4ff}, Tr::tr("Silver")},
            {{0x000000}, Tr::tr("Dark")}};
}

Palette recentColors()
{
    Palette colors;
    for (const QString& code : QSettings().value(recentColorsKey).toStringList())
        colors.append(Rgb::of(QColor::fromString(code)));
    return colors;
}

void rememberColor(Rgb color)
{
    QStringList codes = QSettings().value(recentColorsKey).toStringList();
    codes.removeAll(color.color().name());
    codes.prepend(color.color().name());
    QSettings().setValue(recentColorsKey, codes.mid(0, dotsInRow));
}

/// A hex code, with or without its #, or an English name such as "orange". Invalid for any other text.
QColor typedColor(const QString& text)
{
    static const QRegularExpression code(QStringLiteral("^#?([0-9a-fA-F]{3}|[0-9a-fA-F]{6})$"));
    const QString typed = text.normalized(QString::NormalizationForm_KC).trimmed();
    if (const QRegularExpressionMatch match = code.match(typed); match.hasMatch())
        return QColor::fromString(u'#' + match.captured(1));
    return typed.startsWith(u'#') ? QColor() : QColor::fromString(typed);
}

class ColorPopover : public QDialog {
public:
    explicit ColorPopover(const ColorChoice& choice)
        : QDialog(choice.anchor->window(), Qt::Popup), m_choice(choice), m_color(choice.start),
          m_trial(choice.document, GestureKind::Trial)
    {
        setObjectName("colorPicker");
        setAccessibleName(Tr::tr("Colour"));
        m_column->setContentsMargins(10, 10, 10, 8);
        m_column->setSpacing(5);
        m_column->setSizeConstraint(QLayout::SetFixedSize);
        addMixer();
        Palette flames;
        for (const Flame& flame : flameColors()) {
            if (flame.color != Rgb{0} || choice.remove)
                flames.append(flame.color);
        }
        addDots(Tr::tr("Real flames"), flames);
        if (const Palette recent = recentColors(); !recent.isEmpty())
            addDots(Tr::tr("Recent"), recent);
        // A dialog edits options of its own, and has no palette to save.
        if (qobject_cast<QDialog*>(choice.anchor->window()) == nullptr)
            addPalette();
        if (choice.remove) {
            m_column->addWidget(
                makeButtonGrid({whenTriggered(makeAction(this, "removeColor", Tr::tr("Remove")),
                                              [this] {
                                                  m_trial.edit(m_choice.remove);
                                                  accept();
                                              })},
                               1));
        }
        display(choice.start.color());
        m_hex->setFocus();
        m_hex->selectAll();
    }

    /// A click elsewhere keeps the colour.
    void reject() override { accept(); }

    void accept() override
    {
        if (m_color != m_choice.start)
            rememberColor(m_color);
        m_trial.commit();
        QDialog::accept();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Escape) {
            use(m_choice.start);
            m_trial.cancel();
            done(Rejected);
        } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
                   typedColor(m_hex->text()).isValid()) {
            use(Rgb::of(typedColor(m_hex->text())));
            accept();
        }
    }

private:
    void addMixer()
    {
        constexpr int lastHue = 359;
        m_hue->setObjectName("hue");
        m_hue->setAccessibleName(Tr::tr("Hue"));
        m_hue->setRange(0, lastHue);
        m_hue->setSingleStep(3);
        m_hex->setObjectName("hex");
        m_hex->setAccessibleName(Tr::tr("Hex code"));
        m_hex->setToolTip(plainTip(Tr::tr("A hex code, or an English name such as “orange”")));
        m_hex->setFixedWidth(m_hex->fontMetrics().horizontalAdvance(QStringLiteral("#0000000")) + 12);
        auto* row = new QHBoxLayout;
        row->addWidget(m_hue, 1);
        row->addWidget(m_hex);
        m_column->addWidget(m_pad);
        m_column->addLayout(row);

        connect(m_pad, &ColorPad::picked, this, [this] { mix(m_pad->color()); });
        connect(m_hue, &QSlider::valueChanged, this, [this](int hue) {
            // A hue would not show in a grey.
            constexpr int faintest = 40;
            const QColor now = m_pad->color();
            const auto vivid = [](int level) { return level < faintest ? 255 : level; };
            mix(QColor::fromHsv(hue, vivid(now.hsvSaturation()), vivid(now.value())));
        });
        connect(m_hex, &QLineEdit::textEdited, this, [this](const QString& text) {
            const QColor typed = typedColor(text);
            m_hex->setStyleSheet(typed.isValid() ? QString() : "color: " + theme::danger.name());
            if (typed.isValid()) {
                showInMixer(typed);
                use(Rgb::of(typed));
            }
        });
    }

    QGridLayout* addDots(const QString& heading, const Palette& colors)
    {
        auto* grid = new QGridLayout;
        grid->setSpacing(1);
        grid->setColumnStretch(dotsInRow, 1);
        for (int column = 0; column < dotsInRow; ++column)
            grid->setColumnMinimumWidth(column, 25);
        for (const Rgb color : colors)
            addDot(*grid, color);
        m_column->addWidget(makeLabel(heading, "quiet"));
        m_column->addLayout(grid);
        return grid;
    }

    QToolButton* addDot(QGridLayout& grid, Rgb color)
    {
        QAction* action = whenTriggered(
            makeAction(this, qPrintable(color.color().name()), nameOfColor(color)), [this, color] {
                use(color);
                accept();
            });
        action->setIcon(theme::dot(color.color()));
        QToolButton* dot = makeColorDot(action);
        grid.addWidget(dot, grid.count() / dotsInRow, grid.count() % dotsInRow);
        return dot;
    }

    void addPalette()
    {
        QGridLayout* grid = addDots(Tr::tr("This show’s palette"), {});
        QAction* add =
            makeAction(this, "addToPalette", Tr::tr("Add this colour to the show’s palette"), "add");
        grid->addWidget(makeColorDot(add), 0, 0);
        const auto addOwnDot = [this, grid](Rgb color) {
            QToolButton* dot = addDot(*grid, color);
            dot->setContextMenuPolicy(Qt::CustomContextMenu);
            dot->setToolTip(
                plainTip(Tr::tr("%1. Right-click to take it out of the palette").arg(nameOfColor(color))));
            connect(dot, &QWidget::customContextMenuRequested, this, [this, dot, color] {
                Palette rest = showPalette();
                rest.removeAll(color);
                if (setShowPalette(rest))
                    dot->hide();
            });
        };
        std::ranges::for_each(showPalette(), addOwnDot);
        whenTriggered(add, [this, addOwnDot] {
            if (!showPalette().contains(m_color) && setShowPalette(showPalette() + Palette{m_color}))
                addOwnDot(m_color);
        });
    }

    Palette showPalette() const { return m_choice.document.show().settings.palette; }

    bool setShowPalette(const Palette& colors)
    {
        Show next = m_choice.document.show();
        next.settings.palette = colors;
        m_trial.edit([&] { m_choice.document.apply(Tr::tr("Change the palette"), next); });
        return showPalette() == colors;
    }

    void showInMixer(const QColor& color)
    {
        m_pad->setColor(color);
        const QSignalBlocker quiet(m_hue);
        m_hue->setValue(m_pad->color().hsvHue());
    }

    void display(const QColor& color)
    {
        showInMixer(color);
        m_hex->setText(color.name());
        m_hex->setStyleSheet({});
    }

    void mix(const QColor& color)
    {
        display(color);
        use(Rgb::of(color));
    }

    void use(Rgb color)
    {
        m_color = color;
        m_trial.edit([&] { m_choice.use(color); });
    }

    const ColorChoice& m_choice;
    Rgb m_color;
    Gesture m_trial;
    QVBoxLayout* m_column = new QVBoxLayout(this);
    ColorPad* m_pad = new ColorPad;
    QSlider* m_hue = new QSlider(Qt::Horizontal);
    QLineEdit* m_hex = new QLineEdit;
};

} // namespace

void pickColor(const ColorChoice& choice)
{
    ColorPopover popover(choice);
    popover.ensurePolished();
    const QSize size = popover.sizeHint();
    const QRect anchor(choice.anchor->mapToGlobal(QPoint()), choice.anchor->size());
    const QRect room = choice.anchor->screen()->availableGeometry();
    const bool fitsBelow = anchor.bottom() + size.height() < room.bottom();
    popover.move(std::max(room.left(), std::min(anchor.left(), room.right() - size.width())),
                 fitsBelow ? anchor.bottom() + 2 : std::max(room.top(), anchor.top() - size.height() - 2));
    popover.exec();
}

QString nameOfColor(Rgb color)
{
    for (const Flame& flame : flameColors()) {
        if (flame.color == color)
            return flame.name;
    }
    return color.color().name();
}

QToolButton* makeColorDot(QAction* action)
{
    QToolButton* dot = makeButton(action);
    dot->setProperty("role", "swatch");
    dot->setMinimumWidth(10);
    dot->setMaximumSize(25, 25);
    return dot;
}

} // namespace kamuro
