#include "widgets/browsers/variations_dialog.h"

#include "core/presets/variations.h"
#include "core/render/thumbnail.h"
#include "core/schedule/extent.h"
#include "widgets/canvas/sky_view.h"
#include "widgets/controls/controls.h"
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QUndoStack>

namespace kamuro {

VariationsDialog::VariationsDialog(PresetEditor& presetEditor, QWidget* parent)
    : QDialog(parent), m_presetEditor(presetEditor), m_back(new QPushButton(tr("&Back"))),
      m_seed(QRandomGenerator::global()->generate())
{
    constexpr int columns = 3;
    setObjectName("variations");
    setWindowTitle(tr("Variations"));
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    for (Tile& tile : m_tiles) {
        const int number = grid->count();
        tile.button = new QToolButton;
        tile.button->setObjectName("variation" + QString::number(number + 1));
        tile.button->setAccessibleName(tr("Variation %1").arg(number + 1));
        tile.button->setProperty("role", "picture");
        tile.button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        tile.button->setMinimumSize(150, 110);
        tile.button->setCursor(Qt::PointingHandCursor);
        tile.sky = new SkyView;
        tile.sky->setAttribute(Qt::WA_TransparentForMouseEvents);
        auto* frame = new QGridLayout(tile.button);
        frame->setContentsMargins(2, 2, 2, 2);
        frame->addWidget(tile.sky);
        grid->addWidget(tile.button, number / columns, number % columns);
        connect(tile.button, &QAbstractButton::clicked, this, [this, &tile] { take(tile.preset); });
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_back, QDialogButtonBox::ActionRole);
    QPushButton* others = buttons->addButton(tr("&Nine others"), QDialogButtonBox::ActionRole);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(makeLabel(tr("Click one to take it and to breed from it."), "quiet"), 1);
    bottom->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addLayout(grid, 1);
    column->addLayout(bottom);
    resize(QSize(860, 660).boundedTo(roomForDialog(parent)));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(others, &QPushButton::clicked, this, &VariationsDialog::breed);
    connect(m_back, &QPushButton::clicked, this, &VariationsDialog::goBack);
    addAction(whenTriggered(makeAction(this, "undoVariation", {}, nullptr, {QKeySequence::Undo}),
                            [this] { m_back->click(); }));
    connect(&m_loop, &Playback::moved, this, [this](double time) {
        for (const Tile& tile : m_tiles)
            tile.sky->setTime(time);
    });
    m_loop.setLooping(true);
    breed();
}

void VariationsDialog::breed()
{
    const QList<PresetRef> variations =
        variationsOf(*m_presetEditor.preset(), static_cast<int>(m_tiles.size()), Rng(m_seed++));
    std::vector<double> lengths{1};
    for (std::size_t index = 0; index < m_tiles.size(); ++index) {
        Tile& tile = m_tiles[index];
        tile.preset = variations.value(static_cast<qsizetype>(index));
        tile.button->setVisible(tile.preset != nullptr);
        if (!tile.preset)
            continue;
        tile.sky->setShow(thumbnailSetup(*tile.preset, {}).show);
        lengths.push_back(extentOf(*tile.preset).burn);
    }
    // The loop cuts the longest effects short, or the others would be dark for most of it.
    std::ranges::sort(lengths);
    m_loop.setRange({0, lengths[lengths.size() * 2 / 3]});
    m_loop.seek(0);
    m_loop.setPlaying(true);
    m_back->setEnabled(m_taken > 0);
}

void VariationsDialog::take(const PresetRef& variation)
{
    const bool isTaken = m_presetEditor.editPreset(tr("Take a variation"), [&](Preset& preset) {
        preset = *variation;
        return success();
    });
    m_taken += isTaken ? 1 : 0;
    breed();
}

void VariationsDialog::goBack()
{
    m_presetEditor.document().history().undo();
    --m_taken;
    breed();
}

} // namespace kamuro
