#include "widgets/fields/color_choice.h"

#include "core/base/tr.h"
#include "widgets/controls/theme.h"

#include "core/document/gesture.h"
#include <QColorDialog>
#include <QMenu>

namespace kamuro {

QList<Flame> flameColors()
{
    return {{{0xff002f}, Tr::tr("Strontium red")}, {{0xff8900}, Tr::tr("Sodium yellow")},
            {{0xffc070}, Tr::tr("Gold")},          {{0xbfff40}, Tr::tr("Barium lime")},
            {{0x00ff90}, Tr::tr("Barium green")},  {{0x5258ff}, Tr::tr("Copper blue")},
            {{0xff29e2}, Tr::tr("Purple")},        {{0xf0f4ff}, Tr::tr("Silver")}};
}

void tryColors(const ColorChoice& choice)
{
    QColorDialog dialog(choice.start.color(), choice.parent->window());
    Gesture trial(choice.document, GestureKind::Trial);
    const auto use = [&](const QColor& color) { trial.edit([&] { choice.use(Rgb::of(color)); }); };
    QObject::connect(&dialog, &QColorDialog::currentColorChanged, &dialog, use);
    if (dialog.exec() == QDialog::Accepted) {
        use(dialog.selectedColor());
        trial.commit();
    } else {
        use(choice.start.color());
    }
}

void offerColorMenu(const ColorChoice& choice, QPoint point, const std::function<void()>& remove)
{
    QMenu menu(choice.parent->window());
    QList<Flame> flames = flameColors();
    if (remove)
        flames.append({{0x000000}, Tr::tr("Dark")});
    for (const Flame& flame : std::as_const(flames))
        menu.addAction(theme::dot(flame.color.color()), flame.name, &menu,
                       [&, color = flame.color] { choice.use(color); });
    menu.addAction(Tr::tr("Another colour…"), &menu, [&] { tryColors(choice); });
    if (remove) {
        menu.addSeparator();
        menu.addAction(Tr::tr("Remove"), &menu, remove);
    }
    menu.exec(choice.parent->mapToGlobal(point));
}

} // namespace kamuro
