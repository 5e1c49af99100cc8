#include "widgets/presenter/live_deck.h"

#include "core/text/shown_name.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace kamuro {
namespace {

constexpr QSize keyPicture{66, 52};

QList<std::pair<Side, QString>> sideNames()
{
    return {{Side::Anywhere, LiveDeck::tr("Anywhere")}, {Side::FarLeft, LiveDeck::tr("Far left")},
            {Side::Left, LiveDeck::tr("Left")},         {Side::Centre, LiveDeck::tr("Centre")},
            {Side::Right, LiveDeck::tr("Right")},       {Side::FarRight, LiveDeck::tr("Far right")}};
}

QString nameOfSide(Side side)
{
    const auto names = sideNames();
    return std::ranges::find(names, side, &std::pair<Side, QString>::first)->second;
}

} // namespace

class LiveDeck::Tile : public QAbstractButton {
public:
    Tile(LiveDeck& deck, int key) : m_deck(deck), m_key(key)
    {
        setObjectName(QStringLiteral("key%1").arg(key + 1));
        setFont(theme::scaled(font(), 0.8));
        setFixedSize(keyPicture + QSize(4, 3 * fontMetrics().lineSpacing() + 8));
        setFocusPolicy(Qt::TabFocus);
        setContextMenuPolicy(Qt::CustomContextMenu);
    }

    void refresh()
    {
        const LiveKey& key = m_deck.m_deck.at(m_key);
        setAccessibleName(
            QStringLiteral("%1: %2, %3")
                .arg(QString::number(m_key + 1), shownName(key.preset->name), nameOfSide(key.side)));
        setToolTip(plainTip(accessibleName()));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const LiveKey& key = m_deck.m_deck.at(m_key);
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setPen(hasFocus() || isDown() || m_isTarget ? theme::accent : theme::line);
        painter.setBrush(theme::well);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        const QRect picture({2, 2}, keyPicture);
        painter.drawPixmap(picture, m_deck.m_thumbnails.of(key.preset, keyPicture * devicePixelRatioF()));
        const int line = fontMetrics().lineSpacing();
        painter.setPen(theme::text);
        painter.drawText(QRect(2, picture.bottom() + 2, keyPicture.width(), 2 * line),
                         Qt::AlignHCenter | Qt::TextWordWrap,
                         fontMetrics().elidedText(shownName(key.preset->name), Qt::ElideRight,
                                                  17 * keyPicture.width() / 10));
        painter.setPen(key.side == Side::Anywhere ? theme::quiet : theme::accent);
        painter.drawText(rect().adjusted(2, 0, -2, -3), Qt::AlignHCenter | Qt::AlignBottom,
                         fontMetrics().elidedText(nameOfSide(key.side), Qt::ElideRight, keyPicture.width()));
        painter.setFont(theme::scaled(font(), 1.5));
        painter.setPen(theme::text);
        painter.drawText(picture.adjusted(3, 0, 0, 0), QString::number(m_key + 1));
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        QAbstractButton::mouseMoveEvent(event);
        for (Tile* other : std::as_const(m_deck.m_tiles)) {
            other->m_isTarget = other != this && other->geometry().contains(mapToParent(event->pos()));
            other->update();
        }
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        for (Tile* other : std::as_const(m_deck.m_tiles)) {
            if (other->m_isTarget)
                m_deck.swap(m_key, other->m_key);
            other->m_isTarget = false;
        }
        QAbstractButton::mouseReleaseEvent(event);
    }

private:
    LiveDeck& m_deck;
    int m_key;
    bool m_isTarget = false; ///< Another tile is being dragged over it.
};

LiveDeck::LiveDeck(Deck deck, QList<PresetRef> choices, Click click)
    : m_deck(std::move(deck)), m_choices(std::move(choices))
{
    setObjectName("deck");
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    for (int key = 0; key < m_deck.size(); ++key) {
        auto* tile = new Tile(*this, key);
        connect(tile, &QWidget::customContextMenuRequested, this, [this, key] { offerMenu(key); });
        connect(tile, &QAbstractButton::clicked, this, [this, key, click] {
            if (click == Click::Fires)
                emit fired(key);
            else
                offerMenu(key);
        });
        tile->refresh();
        row->addWidget(tile);
        m_tiles.append(tile);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(row);
    column->addWidget(makeLabel(
        click == Click::Fires
            ? tr("Click a key to fire it, and right-click to change it. Drag it onto another to swap them.")
            : tr("Click a key to change what it fires, and where. Drag it onto another to swap them."),
        "quiet"));
    connect(&m_thumbnails, &Thumbnails::drawn, this, qOverload<>(&QWidget::update));
}

void LiveDeck::swap(int key, int other)
{
    m_deck.swapItemsAt(key, other);
    announce();
}

void LiveDeck::announce()
{
    for (Tile* tile : std::as_const(m_tiles))
        tile->refresh();
    emit changed(m_deck);
}

void LiveDeck::offerMenu(int key)
{
    QMenu menu(this);
    for (const kind::Choice::Option& category : categories().options) {
        QMenu* presets = menu.addMenu(fieldText(category.label));
        QSet<QString> listed;
        for (const PresetRef& preset : std::as_const(m_choices)) {
            if (static_cast<int>(preset->category) != category.value || listed.contains(preset->name))
                continue;
            listed.insert(preset->name);
            presets->addAction(shownName(preset->name).replace(u'&', QStringLiteral("&&")), this,
                               [this, key, preset] {
                                   m_deck[key].preset = preset;
                                   announce();
                               });
        }
        presets->menuAction()->setVisible(!presets->isEmpty());
    }
    menu.addSeparator();
    for (const auto& [side, name] : sideNames()) {
        QAction* action = menu.addAction(name, this, [this, key, own = side] {
            m_deck[key].side = own;
            announce();
        });
        action->setCheckable(true);
        action->setChecked(side == m_deck[key].side);
    }
    menu.addSeparator();
    QMenu* others = menu.addMenu(tr("Swap with"));
    for (int other = 0; other < m_deck.size(); ++other)
        others->addAction(QString::number(other + 1), this, [this, key, other] { swap(key, other); })
            ->setEnabled(other != key);
    menu.exec(m_tiles[key]->mapToGlobal(m_tiles[key]->rect().bottomLeft()));
}

} // namespace kamuro
